"""Has a language model suggest the words of a pack."""

import asyncio
import re

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import LOGGER
from ..errors import failure
from ..game import RefusedError
from ..options import Options
from ..speakable import spoken_text
from .agent import async_ask_agent
from .personalities import language_name
from .request import RobotRequest
from .robot import robot_kind
from .safety import async_objection, async_robot_id, async_robot_name
from .streams import Habit, Stream
from .task import async_ask_task

_WANTED = 40
# A shorter list is rather an apology that happens to have commas in it.
_FEWEST = 10
_MOST_WORDS_ON_A_CARD = 3
_LONGEST_REPLY_WORDS = 300
# A list takes a local model several times as long as an answer.
_PATIENCE = 6
_LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ?")
# Small models ignore the instruction, and a card would need its article said.
_LEADING_WORD = re.compile(r"^(?:and )?(?:an? )?", re.IGNORECASE)
_EXPLANATION = re.compile(r" [-–—] .*| \(.*")


async def async_draft_words(
    hass: HomeAssistant, options: Options, robot: str, theme: str, language: str
) -> list[str]:
    """Return words on a theme. Only a robot that may take a question is asked."""
    if robot_kind(async_robot_id(hass, robot)) != "model":
        raise RefusedError("draft_needs_model")
    if objection := async_objection(hass, robot, options.trusted_agents):
        raise objection
    request = RobotRequest(
        entity_id=robot,
        question=f"Which {_WANTED} things go with this theme? {theme}",
        instructions=(
            f"List {_WANTED} different well-known things or names in "
            f"{language_name(language)}, each of one or two words and with no "
            "article, separated by commas. They must suit all ages. Write nothing "
            "but the list."
        ),
        language=language,
        max_words=_LONGEST_REPLY_WORDS,
    )
    is_task = split_entity_id(robot)[0] == Platform.AI_TASK
    name = async_robot_name(hass, robot)
    try:
        async with asyncio.timeout(options.robot_timeout * _PATIENCE):
            if is_task:
                reply = await async_ask_task(hass, request)
            else:
                stream = Stream(Habit.UNKNOWN, request.max_words)
                reply = await async_ask_agent(hass, request, stream)
    except Exception as err:
        # As with a question, providers raise anything, and the cause can name hosts.
        LOGGER.warning("%s did not draft a pack: %r", robot, err)
        raise failure("draft_failed", robot=name) from err
    if len(words := _listed(reply)) < _FEWEST:
        raise failure("draft_unusable", robot=name)
    return words


def _listed(reply: str) -> list[str]:
    """Return the items of a list, in whichever way the model has set it out."""
    text = spoken_text(reply.replace("\n", " ;\n"), _LONGEST_REPLY_WORDS)
    words: dict[str, str] = {}
    for item in re.split("[,;]", text):
        word = _LIST_MARK.sub("", item.strip(" ."))
        front, colon, back = word.partition(":")
        # "Rose: a flower" explains its word, and "Here is a list: rose" leads up to it.
        word = back if colon and (not back or not _is_card(front)) else front
        word = _EXPLANATION.sub("", word).strip(" .!\"'“”„«»[]{}#")
        word = _LEADING_WORD.sub("", word)
        if _is_card(word):
            words.setdefault(word.casefold(), word)
    return list(words.values())


def _is_card(text: str) -> bool:
    return any(map(str.isalpha, text)) and len(text.split()) <= _MOST_WORDS_ON_A_CARD
