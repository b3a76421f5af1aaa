"""Validators for commands' fields. Anything past a limit is refused by name."""

from base64 import b64decode
from collections.abc import Callable
import re
from typing import Any
import unicodedata

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..const import MAX_AUDIO_SECONDS, MAX_QUESTION_LENGTH, MAX_SPEAKERS
from ..game import Card, RefusedError
from ..options import base_language
from ..packs import DEFAULT_POINTS, MAX_PACK_BYTES, MAX_POINTS, MAX_WORD_LENGTH

_PCM_BYTES_A_SECOND = 16000 * 2
# Control characters, direction overrides, and halves of characters that JSON rejects.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def one_line(string: str) -> str:
    """Return text as one printable line."""
    return " ".join(_UNPRINTABLE.sub(" ", string).split())


def raw_text(field: str, limit: int) -> Callable[[Any], str]:
    """Return a validator for text of a limited length, with its lines kept."""

    def validate(value: Any) -> str:
        if len(string := cv.string(value)) > limit:
            raise RefusedError("too_long", field=field, limit=limit)
        return unicodedata.normalize("NFC", _HALF_CHARACTER.sub("", string))

    return validate


def text(field: str, limit: int) -> Callable[[Any], str]:
    """Return a validator for one line of text that is not blank."""
    read = raw_text(field, limit)

    def validate(value: Any) -> str:
        if not (line := one_line(read(value))):
            raise RefusedError("blank", field=field)
        return line

    return validate


def several(field: str, item: object, limit: int) -> Callable[[Any], list[Any]]:
    """Return a validator for a list of a limited length."""

    def bounded(value: Any) -> list[Any]:
        if len(items := cv.ensure_list(value)) > limit:
            raise RefusedError("too_many", field=field, limit=limit)
        return items

    return vol.All(bounded, [item])


def whole_number(value: Any) -> int:
    """Validate a number with no fraction; selectors send 3.0, templates "3"."""
    if not re.fullmatch(r"-?[0-9]{1,18}(\.0*)?", written := cv.string(value).strip()):
        raise vol.Invalid("expected a whole number")
    return int(written.partition(".")[0])


def number_between(field: str, low: int, high: int) -> Callable[[Any], int]:
    """Return a validator for a whole number in a range."""

    def validate(value: Any) -> int:
        if not low <= (number := whole_number(value)) <= high:
            raise RefusedError("out_of_range", field=field, low=low, high=high)
        return number

    return validate


def language(value: Any) -> str:
    """Validate a language tag, and return its language alone."""
    if not re.fullmatch("[a-z]{2,3}", code := base_language(cv.string(value))):
        raise vol.Invalid("expected a language code such as en")
    return code


def audio(value: Any) -> bytes:
    """Validate base64 audio."""
    if len(encoded := cv.string(value)) * 3 // 4 > _MAX_AUDIO_BYTES + 2:
        raise RefusedError("audio_too_long", limit=MAX_AUDIO_SECONDS)
    return _from_base64(encoded)


def pack_file(value: Any) -> bytes:
    """Validate a pack's file, in base64."""
    if len(encoded := cv.string(value)) * 3 // 4 > MAX_PACK_BYTES + 2:
        raise RefusedError("pack_too_large")
    return _from_base64(encoded)


def pack_text(value: Any) -> str:
    """Validate a pack's text. It is too long to tidy here, so its reader does that."""
    data = cv.string(value)[: MAX_PACK_BYTES + 1].encode(errors="ignore")
    if len(data) > MAX_PACK_BYTES:
        raise RefusedError("pack_too_large")
    return data.decode()


def _from_base64(encoded: str) -> bytes:
    try:
        return b64decode(encoded, validate=True)
    except ValueError as err:
        raise vol.Invalid("expected base64") from err


def card(value: Any) -> Card:
    """Validate a word, alone or as `get_pack` gives it."""
    fields = _CARD(value if isinstance(value, dict) else {"word": value})
    if not any(map(str.isalnum, fields["word"])):
        raise RefusedError("not_a_word", word=fields["word"])
    return Card(**fields)


_MAX_AUDIO_BYTES = MAX_AUDIO_SECONDS * _PCM_BYTES_A_SECOND
WORD = text("word", MAX_WORD_LENGTH)
QUESTION = text("question", MAX_QUESTION_LENGTH)
IDENTIFIER = text("id", 255)
SEED = vol.Any(vol.All(whole_number, vol.Coerce(str)), text("seed", 255))
SPEAKERS = several("speakers", cv.entity_id, MAX_SPEAKERS)
_CARD = vol.Schema(
    {
        vol.Required("word"): WORD,
        vol.Optional("points", default=DEFAULT_POINTS): number_between(
            "points", 1, MAX_POINTS
        ),
        vol.Optional("hint"): vol.Maybe(text("hint", MAX_QUESTION_LENGTH)),
    }
)
