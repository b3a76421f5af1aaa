"""New games: packs, languages, presets and the household's own words."""

from pathlib import Path

from homeassistant.components import assist_pipeline
from homeassistant.helpers import issue_registry as ir
import pytest

from .table import MODEL, WORDS, refused


def words(game):
    return [card["word"] for card in game["cards"]]


@pytest.fixture
def write_pack(hass):
    def write(name, lines):
        path = Path(hass.config.path("hey_robot/packs", name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines))

    return write


async def set_pipeline_language(hass, language):
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, language=language)


async def test_no_word_comes_again_across_deals_swaps_and_reloads(table):
    seen = []
    for _ in range(4):
        game = await table.start_game(replace=True)
        assert sum(card["points"] for card in game["cards"]) >= 31
        swapped = await table.swap_word(word=words(game)[3])
        assert swapped["cards"][3]["points"] == game["cards"][3]["points"]
        seen += [*words(game), words(swapped)[3]]
        await table.reload()
    assert len(set(seen)) == 4 * 17


async def test_a_seed_gives_the_same_deal_and_toss(table):
    first = await table.start_game(seed=0)
    again = await table.start_game(seed=0, replace=True)
    assert (again["cards"], again["first_team"]) == (
        first["cards"],
        first["first_team"],
    )
    assert words(await table.start_game(seed=1, replace=True)) != words(first)


async def test_a_fixed_grid_keeps_its_layout_and_its_rematch_is_fresh(table):
    pack = await table.get_pack(pack="grid-03")
    assert words(await table.start_game(pack="grid-03")) == words(pack)
    finished = await table.finish()
    rematch = await table.rematch()
    assert words(rematch) != words(pack)
    assert rematch["first_team"] == 3 - finished["winner"]


async def test_a_swap_keeps_the_tokens_and_can_be_undone(table):
    await table.deal()
    before = await table.report_answer(word="ship", captured=False)
    await table.select_word(word="ship")
    game = await table.swap_word(word="ship")
    assert words(game)[0] not in WORDS
    assert (game["cards"][0]["bonus"], game["selected_word"]) == (1, None)
    assert (await table.undo())["cards"] == before["cards"]


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"words": WORDS[1:]}, "wrong_card_count"),
        ({"words": [*WORDS, "extra"]}, "too_many"),
        ({"words": ["SHIP", *WORDS[:15]]}, "duplicate_word"),
        ({"words": ["x" * 41, *WORDS[1:]]}, "too_long"),
        ({"words": ["?!", *WORDS[1:]]}, "not_a_word"),
        ({"words": [{"word": "a", "points": 10}, *WORDS[1:]]}, "out_of_range"),
        ({"words": WORDS, "pack": "classic"}, "pack_or_words"),
        ({"pack": "../classic"}, "unknown_pack"),
        ({"teams": ["Blue"]}, "same_team_names"),
        ({"teams": ["x" * 41, "y"]}, "too_long"),
        ({"first_team": 3}, "out_of_range"),
        ({"first_team": 2, "mode": "coop"}, "out_of_range"),
        ({"turn_seconds": 5}, "out_of_range"),
        ({"head_start": 10, "winning_score": 10}, "out_of_range"),
        ({"best_of": 2}, "even_series"),
        ({"robot": "conversation.nobody"}, "robot_missing"),
        ({"language": "pl", "words": WORDS}, "pocket_robot_language"),
        ({"language": "../x"}, "invalid_field"),
        ({"language": "de", "pack": "classic"}, "pack_language"),
        ({"language": "pl", "robot": "room_speaker"}, "no_pack_in_language"),
    ],
)
async def test_a_bad_deal_leaves_the_game_in_progress(table, fields, key):
    game = await table.deal()
    with refused(key):
        await table.start_game(replace=True, **fields)
    assert await table.get_game() == game
    assert (await table.get_history())["games"] == []


@pytest.mark.parametrize(("home", "game"), [("de", "de"), ("pl", "en")])
async def test_a_home_with_no_model_plays_in_its_language(hass, table, home, game):
    await set_pipeline_language(hass, home)
    assert (await table.start_game())["language"] == game


async def test_any_language_plays_on_exact_matches(provider, table):
    game = await table.deal(language="pl", robot=MODEL)
    assert game["exact_only"]
    provider.agent.replies.append("To jest ship.")
    assert (await table.ask(word="ship", question="Co to?"))["last_turn"]["points"] == 2
    assert provider.agent.requests[0].language == "pl"
    with refused("no_spare_card"):
        await table.swap_word(word="moon")
    await table.place_bonus(word="moon")
    await table.finish()
    assert words(await table.rematch()) == WORDS


async def test_own_packs_need_no_restart_and_bad_ones_raise_a_repair(
    hass, table, write_pack
):
    write_pack("Family.TXT", WORDS)
    write_pack("short.csv", ["word,points", "ship,12", "moon,1"])
    listing = await table.get_packs()
    own = [pack for pack in listing["packs"] if pack["own"]]
    assert [(p["id"], p["language"], p["size"]) for p in own] == [("Family", "en", 16)]
    assert [(p["file"], p["line"]) for p in listing["problems"]] == [
        ("short.csv", 2),
        ("short.csv", None),
    ]
    repair = ir.async_get(hass).async_get_issue("hey_robot", "pack_problems")
    assert "    short.csv:2: " in repair.translation_placeholders["problems"]
    assert words(await table.start_game(pack="Family")) == WORDS
    with refused("pack_too_small"):
        await table.start_game(pack="short", replace=True)

    write_pack("short.csv", WORDS)
    assert (await table.get_packs())["problems"] == []
    assert not ir.async_get(hass).async_get_issue("hey_robot", "pack_problems")


async def test_a_rematch_outlives_its_pack(hass, table, write_pack):
    write_pack("mine.txt", [*WORDS, "zebra"])
    await table.start_game(pack="mine")
    Path(hass.config.path("hey_robot/packs/mine.txt")).unlink()  # noqa: ASYNC240
    await table.finish()
    assert (await table.rematch())["status"] == "waiting_for_question"


async def test_what_automations_really_send(table):
    cards = (await table.get_pack(pack="grid-02"))["cards"]
    game = await table.start_game(words=cards, pack="", robot="", language=None)
    assert all(card["has_hint"] for card in game["cards"])
    deals = [await table.start_game(seed=seed, replace=True) for seed in (7, 7.0, "7")]
    assert words(deals[0]) == words(deals[1]) == words(deals[2])
    assert (await table.get_history())["games"] == []


@pytest.mark.parametrize("options", [{"team_1": "blue"}])
async def test_a_team_can_take_the_other_stock_name(table):
    assert [team["name"] for team in (await table.deal())["teams"]] == ["blue", "Red"]
