"""The game's sentences on the house's own assistant."""

from unittest.mock import patch

from homeassistant.components import assist_pipeline

from ..table import WORDS
from .talking import NORMAL, pass_time


async def test_the_house_keeps_its_commands(table, is_ours):
    assert not await is_ours("what's the score")
    await table.deal(words=[*WORDS[:14], "a) {b} <c>|[d", "Rubik's cube"])
    for text in ("what's the score", "pick ship", "pick Rubik's cube", "we pick x"):
        assert await is_ours(text)
    for text in (
        *("stop", "pause", "pause the timer", "turn on the lamp", "pick a playlist"),
        *("start the robot", "what is a galleon", "undo that", "yes", "play again"),
    ):
        assert not await is_ours(text), text


async def test_the_normal_assistant_asks_for_the_whole_sentence_again(table, say):
    await table.deal()
    assert await say("We pick sheep", NORMAL) == "If you meant ship, say: we pick ship."
    assert "not a move" in await say("We pick up the kids at five", NORMAL)


async def test_an_idle_game_gives_back_its_sentences(hass, table, say, is_ours):
    await table.deal()
    await pass_time(hass, minutes=59)
    assert await is_ours("what's the score")
    await pass_time(hass, minutes=61)
    assert not await is_ours("what's the score")
    assert (await say("Let's play Hey Robot", NORMAL)).startswith("Back to the game!")
    assert await is_ours("what's the score")
    await hass.config_entries.async_unload(table.entry.entry_id)
    assert not await is_ours("Let's play Hey Robot")


async def test_a_rematch_can_be_called_for_a_while(hass, table, say, is_ours):
    await table.deal()
    await table.finish()
    assert "Blue, your turn" in await say("Rematch!", NORMAL)
    await table.finish()
    await pass_time(hass, minutes=6)
    assert not await is_ours("Rematch!")


async def test_the_start_is_known_in_each_pipelines_language(hass, table, say):
    await assist_pipeline.async_update_pipeline(
        hass, assist_pipeline.async_get_pipeline(hass), language="it"
    )
    await table.deal(language="en")
    await hass.async_block_till_done()
    reply = await say("Giochiamo a Ehi Robot", NORMAL, language="it")
    assert reply.startswith("Si riprende!")


async def test_the_sentences_are_parsed_before_anyone_speaks(hass, table, is_ours):
    await table.deal()
    await hass.async_block_till_done(wait_background_tasks=True)
    with patch("hassil.intents.parse_sentence", side_effect=AssertionError):
        assert await is_ours("what's the score")
