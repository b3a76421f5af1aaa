"""Starting, restarting and ending games, and every move that draws from a pack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace as changed
from functools import partial
from random import Random
from typing import Any

from homeassistant.util.ulid import ulid_now

from ..caller import Caller
from ..coordinator import Status
from ..game import (
    PRESETS,
    Card,
    Deal,
    Game,
    Phase,
    Redoable,
    RefusedError,
    Settings,
    Swap,
    Team,
    opening_events,
)
from ..packs import PackInfo, draw_grid, draw_spare, stock_pack_id
from ..storage import Checkpoint
from .context import Outcome, PlayContext
from .history import async_archive, async_with_record
from .moves import async_clear_game, async_play
from .settings import async_check_robot, async_settle

type Dealt = dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class _Pack:
    info: PackInfo
    cards: Sequence[Card]


async def async_start_game(
    context: PlayContext,
    caller: Caller,
    *,
    preset: str = "classic",
    pack: str | None = None,
    words: Sequence[Card] | None = None,
    first_team: Team | None = None,
    seed: str | None = None,
    replace: bool = False,
    **choices: Any,
) -> Outcome:
    """Deal, and flip the coin."""
    if pack and words is not None:
        raise RefusedError("pack_or_words")
    async with context.coordinator.async_lock(caller, during=Status) as checkpoint:
        if (
            checkpoint.game
            and checkpoint.game.state.phase is not Phase.FINISHED
            and not replace
        ):
            raise RefusedError("game_in_progress")
        source = await _async_open(context, pack) if pack else None
        settings = async_settle(
            context, source.info if source else None, preset=preset, **choices
        )
        random = Random(seed)
        toss = random.choice(settings.rules.teams)

        dealt = None
        if words is None:
            source = source or await _async_stock_pack(
                context, PRESETS[preset].pack, settings.language
            )
            settings = changed(settings, pack=source.info.id)
            words, dealt = await _async_draw(context, settings, source, random, seed)
        deal = Deal(
            id=ulid_now(),
            settings=settings,
            cards=tuple(words),
            first_team=first_team or toss,
        )
        return await async_begin(context, deal, dealt)


async def async_rematch(context: PlayContext, caller: Caller) -> Outcome:
    """Play again with the same settings and new cards; the loser starts."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        if game.state.phase is not Phase.FINISHED:
            raise RefusedError("game_not_over")
        settings = game.settings
        async_check_robot(context, settings.robot, settings.language)
        cards, dealt = game.deal.cards, None
        if source := await _async_spare_pack(context, settings, or_own_grid=True):
            settings = changed(settings, pack=source.info.id)
            cards, dealt = await _async_draw(context, settings, source, Random())
        deal = changed(game.rematch(ulid_now(), cards), settings=settings)
        return await async_begin(context, deal, dealt)


async def async_end_game(context: PlayContext, caller: Caller) -> Outcome:
    """Stop the game, and keep it in the history."""
    async with context.coordinator.async_lock(caller, during=Status):
        return await async_end(context)


async def async_swap_word(context: PlayContext, caller: Caller, word: str) -> Outcome:
    """Replace an open card with a fresh one of the same value."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        game.state.require(Phase.ASKING, Phase.PLACING)
        slot = game.state.slots[game.state.find_open(word)]
        if (source := await _async_spare_pack(context, game.settings)) is None:
            raise RefusedError("no_spare_card")
        dealt = await context.dealt.async_load() or {}
        used = dealt.setdefault(source.info.id, [])
        seen = [*game.deal.cards, *(m.card for m in game.moves if isinstance(m, Swap))]
        referee = await context.async_referee(game.settings.language)
        card = await context.hass.async_add_executor_job(
            draw_spare,
            source.cards,
            slot.points,
            seen,
            set(used),
            referee.related,
            Random(),
        )
        if card is None:
            raise RefusedError("no_spare_card")
        dealt[source.info.id] = sorted({*used, card.key})
        await context.dealt.async_save(dealt)
        return await async_play(context, Swap(slot.card.word, card))


async def async_end(context: PlayContext) -> Outcome:
    """End the game, inside the lock, so that undo can bring it back."""
    game = context.coordinator.checkpoint.require_game()
    await async_archive(context, unplayed_too=True)
    return await async_clear_game(context, game)


async def async_begin(
    context: PlayContext,
    deal: Deal,
    dealt: Dealt | None = None,
    undone: tuple[Redoable, ...] = (),
) -> Outcome:
    """Begin a game, inside the lock. Undo brings back a game or series cut short."""
    coordinator = context.coordinator
    game = await async_with_record(context, Game.from_moves(deal))
    # Only a rematch has no toss, and it carries a series on.
    earlier = coordinator.game
    dropped = earlier if earlier and deal.tossed and not earlier.is_decisive else None
    await async_archive(context)
    if dealt is not None:
        await context.dealt.async_save(dealt)
    await coordinator.async_commit(
        changed(Checkpoint.for_new_turn(game), earlier_game=dropped, undone=undone)
    )
    game = coordinator.checkpoint.require_game()
    events = opening_events(game)
    return Outcome(events=events, speech=context.narrator.narrate(game, events))


async def _async_open(context: PlayContext, pack_id: str) -> _Pack:
    job = context.hass.async_add_executor_job(context.library.open, pack_id)
    return _Pack(*await job)


async def _async_spare_pack(
    context: PlayContext, settings: Settings, *, or_own_grid: bool = False
) -> _Pack | None:
    """Return where more cards come from: the game's pack, unless gone or one grid."""
    stock = stock_pack_id("classic", settings.language)
    for pack_id in filter(None, (settings.pack, stock)):
        with suppress(RefusedError):
            pack = await _async_open(context, pack_id)
            # A household that wrote sixteen words means to play with those.
            if not pack.info.fixed or (or_own_grid and pack.info.own):
                return pack
    return None


async def _async_stock_pack(
    context: PlayContext, kind: str | None, language: str
) -> _Pack:
    """Return a language's pack of this kind or, if it has none, its classic one."""
    for wanted in filter(None, (kind, "classic")):
        try:
            return await _async_open(context, stock_pack_id(wanted, language))
        except RefusedError as err:
            if err.key != "unknown_pack":
                raise
    raise RefusedError("no_pack_in_language", language=language)


async def _async_draw(
    context: PlayContext,
    settings: Settings,
    pack: _Pack,
    random: Random,
    seed: str | None = None,
) -> tuple[tuple[Card, ...], Dealt | None]:
    if pack.info.fixed:
        return tuple(pack.cards), None
    dealt = await context.dealt.async_load() or {}
    before = set(dealt.get(pack.info.id, ()))
    referee = await context.async_referee(settings.language)
    draw = partial(draw_grid, harder=settings.rules.harder_cards)
    cards, after = await context.hass.async_add_executor_job(
        draw, pack.cards, set() if seed else before, referee.related, random
    )
    return cards, dealt | {pack.info.id: sorted(after | before if seed else after)}
