"""Ways to talk to the host, and to the normal assistant."""

from homeassistant.components import assist_pipeline, conversation
from homeassistant.core import Context
import pytest

from .. import fakes
from ..table import MODEL
from .lounge import USUAL, add_pipeline
from .talking import HOST, NORMAL


@pytest.fixture
def options():
    return {"robot": MODEL, "commentary": "brief"}


@pytest.fixture
def converse(hass, house, provider, table):
    async def converse(text, agent=HOST, user=None, language="en", **fields):
        context = Context(user_id=user and user.id)
        result = await conversation.async_converse(
            hass, text, None, context, language, agent, **fields
        )
        await hass.async_block_till_done()
        return result

    return converse


@pytest.fixture
def say(converse):
    """Say something and return the reply, which `listens` for an answer or does not."""

    async def say(text, agent=HOST, *, listens=False, **fields):
        result = await converse(text, agent, **fields)
        assert result.continue_conversation == listens, result.response.speech
        return result.response.speech["plain"]["speech"]

    return say


@pytest.fixture
def is_ours(converse):
    """Return whether the game takes a sentence away from the normal assistant."""

    async def is_ours(text):
        return (await converse(text, NORMAL)).response.error_code is None

    return is_ours


@pytest.fixture
def at_den(hass, house, provider, table):
    """Speak to a satellite, and return its pipeline's replies and its announcements."""

    async def at_den(text):
        await hass.async_block_till_done(wait_background_tasks=True)
        house.den.said.clear()
        house.den.events.clear()
        await house.den.hear(text)
        house.den.tts_response_finished()
        await hass.async_block_till_done(wait_background_tasks=True)
        events = house.den.events
        replies = [e.data["tts_input"] for e in events if e.type == "tts-start"]
        return replies, house.den.said

    return at_den


@pytest.fixture
async def store(hass):
    return (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store


@pytest.fixture
async def lounge(hass, house, provider, add_integration, store):
    """Add a satellite with two wake words, the first on a pipeline of its own."""
    await add_pipeline(store, USUAL, wake_word_entity="wake_word.a", wake_word_id="b")
    lounge = fakes.Satellite("Lounge")
    lounge.first, lounge.second = (lounge.add_wake_word(hass) for _ in range(2))
    entities = {"assist_satellite": [lounge], "select": [lounge.first, lounge.second]}
    await add_integration("lounge", entities)
    await lounge.first.async_select_option(USUAL)
    return lounge


@pytest.fixture
def chosen(hass, lounge):
    async def chosen():
        await hass.async_block_till_done(wait_background_tasks=True)
        return lounge.first.current_option

    return chosen
