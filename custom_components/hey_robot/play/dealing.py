"""Starting, restarting and ending games, and every move that draws from a pack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace as changed
from functools import partial
from random import Random
from typing import Any

from homeassistant.util.ulid import ulid_now

from ..caller import Caller
from ..coordinator import GameCoordinator, Status
from ..game import (
    PRESETS,
    Card,
    Deal,
    Game,
    Mode,
    Phase,
    RefusedError,
    Settings,
    Swap,
    Team,
    opening_events,
)
from ..packs import PackInfo, draw_grid, draw_spare, stock_pack_id
from .past import async_all_games, async_archive, coop_records
from .settings import async_check_robot, async_settle

type Dealt = dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class _Pack:
    info: PackInfo
    cards: tuple[Card, ...]


async def async_start_game(
    coordinator: GameCoordinator,
    caller: Caller,
    *,
    preset: str = "classic",
    pack: str | None = None,
    words: Sequence[Card] | None = None,
    first_team: Team | None = None,
    seed: str | None = None,
    replace: bool = False,
    **choices: Any,
) -> None:
    """Deal, and flip the coin."""
    if pack and words is not None:
        raise RefusedError("pack_or_words")
    async with coordinator.async_turn(caller, during=Status) as table:
        if table.game and table.game.state.phase is not Phase.FINISHED and not replace:
            raise RefusedError("game_in_progress")
        source = await _async_open(coordinator, pack) if pack else None
        settings = await async_settle(
            coordinator, source.info if source else None, preset=preset, **choices
        )
        random = Random(seed)
        toss = random.choice(settings.rules.teams)

        dealt = None
        if words is None:
            source = source or await _async_stock_pack(
                coordinator, PRESETS[preset].pack, settings.language
            )
            settings = changed(settings, pack=source.info.id)
            words, dealt = await _async_draw(
                coordinator, settings, source, random, seed
            )
        deal = Deal(
            id=ulid_now(),
            settings=settings,
            cards=tuple(words),
            first_team=first_team or toss,
        )
        await _async_begin(coordinator, deal, dealt)


async def async_rematch(coordinator: GameCoordinator, caller: Caller) -> None:
    """Play again with the same settings and new cards; the loser starts."""
    async with coordinator.async_turn(caller) as table:
        game = table.require_game()
        if game.state.phase is not Phase.FINISHED:
            raise RefusedError("game_not_over")
        settings = game.settings
        async_check_robot(coordinator, settings.robot, settings.language)
        cards, dealt = game.deal.cards, None
        if source := await _async_spare_pack(coordinator, settings):
            settings = changed(settings, pack=source.info.id)
            cards, dealt = await _async_draw(coordinator, settings, source, Random())
        deal = changed(game.rematch(ulid_now(), cards), settings=settings)
        await _async_begin(coordinator, deal, dealt)


async def async_end_game(coordinator: GameCoordinator, caller: Caller) -> None:
    """Stop the game, and keep it in the history."""
    async with coordinator.async_turn(caller, during=Status) as table:
        table.require_game()
        await async_archive(coordinator)
        await coordinator.async_commit(coordinator.fresh_turn(None))


async def async_swap_word(
    coordinator: GameCoordinator, caller: Caller, word: str
) -> None:
    """Replace an open card with a fresh one of the same value."""
    async with coordinator.async_turn(caller) as table:
        game = table.require_game()
        game.state.require(Phase.ASKING, Phase.PLACING)
        old = game.state.slots[game.state.find_open(word)].card
        if (source := await _async_spare_pack(coordinator, game.settings)) is None:
            raise RefusedError("no_spare_card")
        dealt = await coordinator.dealt.async_load() or {}
        used = dealt.setdefault(source.info.id, [])
        seen = [*game.deal.cards, *(m.card for m in game.moves if isinstance(m, Swap))]
        referee = await coordinator.async_referee(game.settings.language)
        card = await coordinator.hass.async_add_executor_job(
            draw_spare,
            source.cards,
            old.points,
            seen,
            set(used),
            referee.related,
            Random(),
        )
        if card is None:
            raise RefusedError("no_spare_card")
        dealt[source.info.id] = sorted({*used, card.key})
        await coordinator.dealt.async_save(dealt)
        await coordinator.async_play(Swap(old.word, card))


async def _async_begin(
    coordinator: GameCoordinator, deal: Deal, dealt: Dealt | None
) -> None:
    settings = deal.settings
    if settings.rules.mode is Mode.COOP:
        records = coop_records(await async_all_games(coordinator))
        deal = changed(deal, record=records.get((settings.pack, settings.robot)))
    game = Game.from_moves(deal)
    await coordinator.narrator.async_phrases(settings.language)
    if coordinator.table.game and coordinator.table.game.moves:
        await async_archive(coordinator)
    if dealt is not None:
        await coordinator.dealt.async_save(dealt)
    await coordinator.async_commit(coordinator.fresh_turn(game), opening_events(game))


async def _async_open(coordinator: GameCoordinator, pack_id: str) -> _Pack:
    job = coordinator.hass.async_add_executor_job(coordinator.library.open, pack_id)
    return _Pack(*await job)


async def _async_spare_pack(
    coordinator: GameCoordinator, settings: Settings
) -> _Pack | None:
    """Return where more cards come from: the game's pack, unless gone or one grid."""
    stock = stock_pack_id("classic", settings.language)
    for pack_id in filter(None, (settings.pack, stock)):
        with suppress(RefusedError):
            if not (pack := await _async_open(coordinator, pack_id)).info.fixed:
                return pack
    return None


async def _async_stock_pack(
    coordinator: GameCoordinator, kind: str | None, language: str
) -> _Pack:
    """Return a language's pack of this kind or, if it has none, its classic one."""
    for wanted in filter(None, (kind, "classic")):
        try:
            return await _async_open(coordinator, stock_pack_id(wanted, language))
        except RefusedError as err:
            if err.key != "unknown_pack":
                raise
    raise RefusedError("no_pack_in_language", language=language)


async def _async_draw(
    coordinator: GameCoordinator,
    settings: Settings,
    pack: _Pack,
    random: Random,
    seed: str | None = None,
) -> tuple[tuple[Card, ...], Dealt | None]:
    if pack.info.fixed:
        return pack.cards, None
    dealt = await coordinator.dealt.async_load() or {}
    before = set(dealt.get(pack.info.id, ()))
    referee = await coordinator.async_referee(settings.language)
    draw = partial(draw_grid, harder=settings.rules.harder_cards)
    cards, after = await coordinator.hass.async_add_executor_job(
        draw, pack.cards, set() if seed else before, referee.related, random
    )
    return cards, dealt | {pack.info.id: sorted(after | before if seed else after)}
