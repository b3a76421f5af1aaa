"""Answers "what is X" and "who is X"."""

from collections.abc import Iterable
import re

from .encyclopedia import Encyclopedia, Entry
from .files import split_line
from .kinds import kind_in
from .text import fit, plain_words

_BE = r"(?:is|are|was|were)"
_LABEL = (
    r"(?:the (?:movie|film|book|song|show|game|story|band|word|character) (?:of )?)"
)
_REQUESTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:what|who) {_BE} (.+)",
        rf"what {_BE} (?:the )?(?:meaning|definition) of {_LABEL}?(.+)",
        (
            rf"(?:what|who|why) {_BE} {_LABEL}?(.+?)"
            r"(?: (?:all )?about| (?:most |best )?(?:famous|known)(?: for| as)?)?"
        ),
        rf"what {_BE} (?:special|unusual|famous) about (.+)",
        rf"what (?:kind|sort) of thing {_BE} (.+)",
        rf"what (?:does|do|did) {_LABEL}?(.+) (?:mean|do|stand for|look like)",
        rf"what {_BE} (.+?) (?:used )?for",
        r"what happens in (.+)",
        rf"(?:(?:something |a fact )?about|define|describe|explain) {_LABEL}?(.+)",
        r"(.+)",
    )
]
_UNCOMMON = 6.6
_PRONOUN = re.compile(r"it|this|that|he|she|they|you|i|me|us|up|what|who")


class Definitions:
    """Says what a named thing is, from its entry or else from the long tail."""

    def __init__(self, encyclopedia: Encyclopedia, long_tail: Iterable[str]) -> None:
        self._encyclopedia = encyclopedia
        self._key = encyclopedia.stemmer.name_key
        self._long_tail: dict[str, tuple[str, str]] = {}
        for names, (sentence,) in map(split_line, long_tail):
            for name in names:
                key = self._key(words := plain_words(name))
                if not encyclopedia.numbers_named(words):
                    self._long_tail[key] = (sentence, name)

    def knows(self, word: str) -> bool:
        """Tell whether a word names something."""
        found = self._encyclopedia.numbers_named([word])
        return bool(found) or self._key([word]) in self._long_tail

    def answer(self, question: str) -> str | None:
        """Define the thing that a question asks about, or return None."""
        for name in _asked_names(question):
            if entries := self._encyclopedia.named(name):
                return self._describe(entries, _wants_proper(question, name))
        for name in _asked_names(question):
            if found := self._long_tail.get(self._key(name)):
                sentence = found[0].format(found[1])
                return fit([sentence[0].upper() + sentence[1:], *self._gloss(sentence)])
        return None

    def _describe(self, entries: list[Entry], proper: bool | None) -> str:
        first, *others = [e for e in entries if e.is_proper == proper] or entries
        senses = [entry.definition for entry in others]
        facts = first.sentences[1:]
        return fit([first.definition, *senses, *facts, *self._gloss(first.definition)])

    def _gloss(self, definition: str) -> list[str]:
        """Explain the kind in a definition, if it is itself an uncommon word."""
        kind = kind_in(definition)
        entries = self._encyclopedia.named([kind])
        rarity = self._encyclopedia.rarity(self._encyclopedia.stemmer.term(kind))
        if len(entries) != 1 or rarity < _UNCOMMON or entries[0].names[0] != kind:
            return []
        gloss = entries[0].definition
        return [gloss] if gloss != definition and kind_in(gloss) else []


def _asked_names(question: str) -> list[list[str]]:
    matches = filter(None, (pattern.fullmatch(question) for pattern in _REQUESTS))
    return [match[1].split() for match in matches if not _PRONOUN.fullmatch(match[1])]


def _wants_proper(question: str, name: list[str]) -> bool | None:
    """Tell Mercury from mercury by the way that it is asked for, where possible."""
    if name[0] in {"a", "an"}:
        return False
    return True if question.startswith("who") or re.search(_LABEL, question) else None
