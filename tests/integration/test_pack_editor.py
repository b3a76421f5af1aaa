"""Previewing, drafting and editing the household's packs."""

from base64 import b64encode

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.const import POCKET_ROBOT

from .table import MODEL, WORDS, failed, refused

TASK = "ai_task.task"
THEME = {"theme": "Grandma’s 80th: gardening, Wales", "language": "en"}
LIST = ", ".join(WORDS)


@pytest.fixture
def run(table):
    async def run(command, role=Role.ADMIN, **data):
        return await table.entry.runtime_data.async_run(command, Caller(role), data)

    return run


def words(pack):
    return [card["word"] for card in pack["cards"]]


async def test_a_preview_shows_the_cards_and_each_line_left_out(table, run):
    text = "# Ours\nWort,Punkte\n" + "".join(f"{word},3\n" for word in WORDS) + "Moon,1"
    preview = await run("preview_pack", text=text, viewer_language="de")
    assert (words(preview), preview["size"]) == (WORDS, 16)
    assert [(p["line"], p["text"]) for p in preview["problems"]] == [(19, "Moon")]
    assert [p["line"] for p in preview["passed_over"]] == [1, 2]
    assert preview["passed_over"][1]["message"] == "Eine Überschrift."
    assert not any(pack["own"] for pack in (await table.get_packs())["packs"])


async def test_the_column_that_was_previewed_is_the_one_that_is_dealt(table, run):
    text = "".join(f"ding{number}\t{word}\n" for number, word in enumerate(WORDS))
    guessed = await run("preview_pack", text=text)
    assert [column["name"] for column in guessed["columns"]] == ["ding0", "ship"]
    assert "column 1 (ding0)" in guessed["problems"][0]["message"]
    assert words(await run("preview_pack", text=text, column=2)) == WORDS

    shelf = await run("save_pack", name="Ours", text=text, column=2)
    assert shelf["problems"] == []
    assert words(await table.start_game(pack="Ours")) == WORDS
    assert words(await table.get_pack(pack="Ours", limit=3)) == WORDS[:3]
    saved = await run("get_pack_text", pack="Ours")
    assert saved == {"text": text, "language": None, "column": 2}


async def test_a_huge_pack_is_given_in_parts(table, run):
    huge = [f"thing{number}" for number in range(10_003)]
    await run("save_pack", name="Huge", text="\n".join(huge))
    with refused("pack_needs_limit"):
        await table.get_pack(pack="Huge")
    first = await table.get_pack(pack="Huge", limit=10_000)
    rest = await table.get_pack(pack="Huge", offset=10_000)
    assert words(first) + words(rest) == huge
    assert words(await table.get_pack(pack="Huge", offset=5, limit=2)) == huge[5:7]
    assert words(await table.get_pack(pack="Huge", offset=20_000)) == []


async def test_a_row_that_is_left_out_says_so(run):
    rows = "".join(f"{word}\tAnn\t3\n" for word in WORDS)
    text = f"Thing\tWho added it\tScore\n{rows}tent\tAnn\t10"
    preview = await run("preview_pack", text=text)
    shelf = await run("save_pack", name="Ours", text=text)
    for (problem,) in (preview["problems"], shelf["problems"]):
        assert problem["line"] == 18
        assert problem["message"].startswith("Left out. ")
        assert "9" in problem["message"]


async def test_a_row_that_may_be_a_heading_is_named_in_any_column(run):
    rows = "".join(f"old {word}\t{word}\n" for word in WORDS)
    for first, message in (
        ("Country\tCapital", "Left out. This line was taken for a heading"),
        ("beast\tlair", "This row is dealt like the others"),
    ):
        preview = await run("preview_pack", text=f"{first}\n{rows}", column=2)
        (note,) = preview["problems"]
        assert note["text"].split() == first.split()
        assert note["message"].startswith(message)


async def test_a_rematch_keeps_the_households_sixteen_words(table, run):
    await run("save_pack", name="Ours", text=LIST)
    await table.start_game(pack="Ours")
    await table.finish()
    assert words(await table.rematch()) == WORDS


async def test_a_guessed_title_is_listed_but_needs_no_repair(hass, run):
    shelf = await run("save_pack", name="Ours", text="Friday\n\n" + "\n".join(WORDS))
    assert [problem["line"] for problem in shelf["problems"]] == [1]
    assert not ir.async_get(hass).async_get_issue("hey_robot", "pack_problems")


async def test_a_chosen_file_becomes_text(run):
    async def read(data):
        return await run("read_pack_file", file=b64encode(data).decode())

    assert await read("Bär\nKäse".encode("utf-16")) == {"text": "Bär\nKäse"}
    with refused("pack_not_text"):
        await read(b"PK\x03\x04" + bytes(range(256)))
    with refused("pack_too_large"):
        await read(b"a" * 1_000_001)


@pytest.mark.parametrize("robot", [MODEL, TASK])
@pytest.mark.parametrize(
    "reply",
    [
        "A " + LIST.replace("dragon", "and a dragon."),
        "Here is a list of things that you may like: " + LIST,
        "Sure! Here is the list:\n"
        + "".join(f"{number}. **{word}**\n" for number, word in enumerate(WORDS, 1)),
        "".join(f"- {word}: it is a thing\n" for word in [*WORDS, "Ship"]),
        f"<think>Wales, leeks, sheep</think>{LIST}",
    ],
    ids=["commas", "preamble", "numbered", "explained", "reasoning"],
)
async def test_a_draft_is_the_models_list(provider, run, robot, reply):
    model = provider.agent if robot == MODEL else provider.task
    model.replies.append(reply)
    draft = await run("draft_pack", robot=robot, **THEME)
    assert draft["text"].splitlines() == WORDS


async def test_a_bad_reply_is_a_clear_error(provider, run):
    provider.agent.replies += ["I'm sorry, but I cannot help with that.", OSError()]
    for key in ("draft_unusable", "draft_failed"):
        with failed(key):
            await run("draft_pack", robot=MODEL, **THEME)


async def test_a_draft_obeys_the_safety_rule(hass, provider, run):
    hass.config_entries.async_update_entry(
        provider.entry, options={"llm_hass_api": ["assist"]}
    )
    with refused("robot_controls_house"):
        await run("draft_pack", robot=MODEL, **THEME)
    with refused("robot_unverified"):
        hass.states.async_set("conversation.stranger", "unknown")
        await run("draft_pack", robot="conversation.stranger", **THEME)
    for robot in (POCKET_ROBOT, "room_speaker"):
        with refused("draft_needs_model"):
            await run("draft_pack", robot=robot, **THEME)
    with refused("admins_only"):
        await run("draft_pack", Role.PLAYER, robot=TASK, **THEME)
    assert provider.agent.requests == provider.task.requests == []
