"""The game's commands. Actions, the card, guests and the host all use these."""

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ..caller import Role
from ..const import (
    MAX_ANSWER_LENGTH,
    MAX_MESSAGE_LENGTH,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_QUESTION_LENGTH,
)
from ..game import GRID_SIZE, LIMITS, PRESETS, Mode
from ..packs import MAX_PACK_BYTES
from ..robots import PERSONALITIES
from . import (
    changes,
    dealing,
    history,
    lookups,
    moves,
    own_packs,
    pack_editor,
    setup,
    speaking,
    turn,
    undoing,
)
from .command import Command, Reply
from .context import PlayContext
from .fields import (
    IDENTIFIER,
    QUESTION,
    SEED,
    SPEAKERS,
    WORD,
    audio,
    card,
    language,
    number_between,
    pack_file,
    pack_text,
    raw_text,
    several,
    text,
    whole_number,
)

_NAME = text("name", MAX_NAME_LENGTH)
_TEAMS = several("teams", _NAME, 2)
_ANSWER = raw_text("answer", MAX_ANSWER_LENGTH)
_SWITCHES = (
    "equal_turns",
    "fouls_cost_turn",
    "free_rephrase",
    "rotate_askers",
    "harder_cards",
)

_NEW_GAME: VolDictType = {
    "preset": vol.In(PRESETS),
    "teams": _TEAMS,
    "players": several("players", several("players", _NAME, MAX_PLAYERS), 2),
    "pack": IDENTIFIER,
    "words": several("words", card, GRID_SIZE),
    "first_team": number_between("first_team", 1, 2),
    "seed": SEED,
    "robot": IDENTIFIER,
    "personality": vol.In(PERSONALITIES),
    "language": language,
    "speakers": SPEAKERS,
    "replace": cv.boolean,
    "mode": vol.Coerce(Mode),
    "head_start_team": number_between("head_start_team", 1, 2),
    **dict.fromkeys(LIMITS, whole_number),
    **dict.fromkeys(_SWITCHES, cv.boolean),
}
_A_WORD: VolDictType = {vol.Required("word"): WORD}
_COLUMN = number_between("column", 0, 99)
_A_PACK: VolDictType = {vol.Required("pack"): IDENTIFIER}

COMMANDS: dict[str, Command[PlayContext]] = {
    "start_game": Command(dealing.async_start_game, _NEW_GAME, ends_game=True),
    "rematch": Command(dealing.async_rematch),
    "end_game": Command(dealing.async_end_game, ends_game=True),
    "swap_word": Command(dealing.async_swap_word, _A_WORD),
    "select_word": Command(moves.async_select_word, _A_WORD, Role.GUEST),
    "place_bonus": Command(moves.async_place_bonus, _A_WORD, Role.GUEST),
    "hint": Command(moves.async_hint, {"word": WORD}, Role.GUEST),
    "overrule": Command(moves.async_overrule),
    "undo": Command(undoing.async_undo),
    "step_back": Command(undoing.async_step_back, is_action=False),
    "redo": Command(undoing.async_redo),
    "rename_teams": Command(
        changes.async_rename_teams, {vol.Required("teams"): _TEAMS}
    ),
    "pause_timer": Command(moves.async_pause_timer),
    "resume_timer": Command(moves.async_resume_timer),
    "change_robot": Command(
        changes.async_change_robot, {vol.Required("robot"): IDENTIFIER}
    ),
    "adjust_game": Command(
        changes.async_adjust_game,
        {"winning_score": whole_number, "personality": vol.In(PERSONALITIES)},
        is_action=False,
    ),
    "ask": Command(
        turn.async_ask,
        {vol.Required("question"): QUESTION, "word": WORD, "force": cv.boolean},
        Role.GUEST,
    ),
    "cancel_question": Command(turn.async_cancel_question),
    "report_answer": Command(
        turn.async_report_answer,
        {
            "word": WORD,
            "question": QUESTION,
            "answer": _ANSWER,
            "captured": cv.boolean,
            "heard": cv.boolean,
        },
    ),
    "announce": Command(
        speaking.async_announce,
        {
            "message": text("message", MAX_MESSAGE_LENGTH),
            "speakers": SPEAKERS,
            "unless_said": cv.boolean,
            "wait": cv.boolean,
        },
        reply=Reply.NOTHING,
    ),
    "say_again": Command(speaking.async_say_again, reply=Reply.NOTHING),
    "transcribe": Command(
        speaking.async_transcribe_audio,
        {vol.Required("audio"): audio},
        Role.GUEST,
        Reply.DATA,
        is_action=False,
    ),
    "get_speech": Command(
        speaking.async_get_speech,
        {vol.Required("line"): whole_number},
        Role.WATCHER,
        Reply.DATA,
        is_action=False,
    ),
    "get_game": Command(lookups.async_get_game, {}, Role.WATCHER, Reply.DATA),
    "get_setup": Command(
        setup.async_get_setup, {}, Role.WATCHER, Reply.DATA, is_action=False
    ),
    "judge": Command(
        lookups.async_judge,
        {
            **_A_WORD,
            "answer": _ANSWER,
            "question": raw_text("question", MAX_QUESTION_LENGTH),
            "language": language,
        },
        Role.WATCHER,
        Reply.DATA,
    ),
    "get_recap": Command(
        history.async_get_recap, {"game": IDENTIFIER}, Role.WATCHER, Reply.DATA
    ),
    "get_history": Command(history.async_get_history, {}, Role.WATCHER, Reply.DATA),
    "delete_history": Command(
        history.async_delete_history, {"game": IDENTIFIER}, Role.ADMIN, Reply.OPTIONAL
    ),
    "get_packs": Command(own_packs.async_get_packs, {}, Role.WATCHER, Reply.DATA),
    "get_pack": Command(
        own_packs.async_get_pack,
        {
            **_A_PACK,
            "limit": number_between("limit", 1, own_packs.MAX_CARDS_IN_REPLY),
            "offset": number_between("offset", 0, MAX_PACK_BYTES),
        },
        Role.WATCHER,
        Reply.DATA,
    ),
    "save_pack": Command(
        own_packs.async_save_pack,
        {
            vol.Required("name"): _NAME,
            vol.Required("text"): pack_text,
            "column": _COLUMN,
            "language": language,
            "replace": cv.boolean,
        },
        Role.ADMIN,
        Reply.DATA,
        is_action=False,
    ),
    "preview_pack": Command(
        pack_editor.async_preview_pack,
        {
            vol.Required("text"): pack_text,
            "column": _COLUMN,
            "viewer_language": language,
        },
        Role.ADMIN,
        Reply.DATA,
        is_action=False,
    ),
    "read_pack_file": Command(
        pack_editor.async_read_pack_file,
        {vol.Required("file"): pack_file},
        Role.ADMIN,
        Reply.DATA,
        is_action=False,
    ),
    "get_pack_text": Command(
        pack_editor.async_get_pack_text,
        _A_PACK,
        Role.ADMIN,
        Reply.DATA,
        is_action=False,
    ),
    "draft_pack": Command(
        pack_editor.async_draft_pack,
        {
            vol.Required("robot"): IDENTIFIER,
            vol.Required("theme"): text("theme", MAX_QUESTION_LENGTH),
            vol.Required("language"): language,
        },
        Role.ADMIN,
        Reply.DATA,
        is_action=False,
    ),
    "delete_pack": Command(
        own_packs.async_delete_pack, _A_PACK, Role.ADMIN, Reply.DATA, is_action=False
    ),
}
