"""Keeps speech from waking an assistant and then giving it a command."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import product
import re

from ..letters import without_accents

_GAP = "…"
_GREETINGS = (
    "hey",
    "hay",
    "hei",
    "hi",
    "ok",
    "okay",
    "okey",
    "hello",
    "hallo",
    "hola",
    "oye",
    "dis",
    "ehi",
)
_ALONE = ("alexa", "siri")
# These are ordinary words too, so they count only when someone is addressed by them.
_ADDRESSED = ("amazon", "computer", "echo", "jarvis", "ziggy")
_GREETED = (
    *_ADDRESSED,
    *_ALONE,
    *("google", "googel", "gugel", "gemini", "bixby", "cortana", "sonos", "spotify"),
    *(
        "nabu",
        "mycroft",
        "rhasspy",
        "luna",
        "home assistant",
        "meta",
        "portal",
        "disney",
    ),
)
# Spelled apart, as in "O. K. Goo gle", a phrase has more words than it should.
_MOST_WORDS = 6

_WORD = re.compile(r"[^\W_]+")
_SOUNDS = str.maketrans({"x": "ks", "c": "k", "q": "k", "z": "s", "y": "i", "h": ""})
_DOUBLED = re.compile(r"(.)\1+")
_STOPS_AFTER = re.compile(r"(?:['’]s\b)?[\s,:;.!?…-]*")


def without_wake_phrases(
    text: str, own: Collection[str] = (), card: str | None = None
) -> str:
    """Return the text with a gap for each wake phrase, the household's `own` included.

    A phrase that holds the `card` is kept and ends the text, so the card can be won.
    """
    sounds = _known_sounds(frozenset(own))
    # Closing one gap can join the halves of another phrase.
    while spans := list(_spans(text, sounds)):
        for start, end in reversed(spans):
            if card and without_accents(card) in without_accents(text[start:end]):
                if (start, end) == spans[0]:
                    return f"{text[:end]}."
                text = text[:end]
            else:
                stops = _STOPS_AFTER.match(text, end)
                rest = text[stops.end() if stops else end :]
                text = f"{text[:start]}{_GAP} {rest}".strip()
    return text


def final_wake_phrase(text: str, own: Collection[str] = ()) -> str | None:
    """Return the wake phrase that a text ends with, if it ends with one."""
    for start, end in _spans(text, _known_sounds(frozenset(own))):
        if not _WORD.search(text, end):
            return text[start:end]
    return None


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    """Return a spelling shared by the ways to write what a voice says alike."""
    plain = without_accents(word).replace("ee", "i").replace("oo", "u")
    return _DOUBLED.sub(r"\1", plain.translate(_SOUNDS))


_ADDRESSED_SOUNDS = frozenset(map(_sound, _ADDRESSED))


def _join(sound: str, more: str) -> str:
    return sound + (more[1:] if sound[-1:] == more[:1] else more)


@cache
def _known_sounds(own: frozenset[str]) -> dict[str, bool]:
    """Map each beginning of a wake phrase's sound to whether it is the whole."""
    phrases = (*_ALONE, *map(" ".join, product(_GREETINGS, _GREETED)), *own)
    wholes = {
        _DOUBLED.sub(r"\1", "".join(map(_sound, _WORD.findall(p)))) for p in phrases
    }
    beginnings = {whole[:end]: False for whole in wholes for end in range(len(whole))}
    return beginnings | dict.fromkeys(filter(None, wholes), True)


def _spans(text: str, sounds: dict[str, bool]) -> Iterator[tuple[int, int]]:
    said = list(map(_sound, _WORD.findall(text)))
    openings = [
        index
        for index, sound in enumerate(said)
        if sound in sounds or sound in _ADDRESSED_SOUNDS
    ]
    words, done = list(_WORD.finditer(text)) if openings else [], 0
    for index in openings:
        if (first := words[index]).start() < done:
            continue
        sound, end = "", first.end() if _addresses(text, first) else None
        for last, more in enumerate(said[index : index + _MOST_WORDS], index):
            if (whole := sounds.get(sound := _join(sound, more))) is None:
                break
            if whole:
                end = words[last].end()
                break
        if end:
            done = end
            yield first.start(), end


def _addresses(text: str, word: re.Match[str]) -> bool:
    """Return whether a sentence or a quotation opens with "Computer," or the like."""
    if word[0].lower() not in _ADDRESSED or text[word.end() : word.end() + 1] not in (
        ",",
        ":",
        "!",
    ):
        return False
    before = text[: word.start()].rstrip()
    return not before or before[-1] in f".!?{_GAP}\"“„«'‘"
