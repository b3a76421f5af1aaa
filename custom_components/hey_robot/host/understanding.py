"""Works out what a player wants. Whatever is not a command is a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hassil import RecognizeResult, recognize_all

from ..const import MAX_QUESTION_LENGTH
from .cards import Cards, Fit, Named
from .script import Script
from .words import Words

_LONGEST_NAME = 5
# A name, with "for the word" and such in front.
_LONGEST_NAMING = 8
# "Ship, I think" asks nothing.
_LONGEST_ASIDE = 2
# With more words than this and no card among them, "pick ..." is a question.
_LONGEST_UNKNOWN_NAME = 2


@dataclass(frozen=True, slots=True)
class Request:
    """What was asked for.

    A `card` that is not `sure` needs confirming. If it was not meant, `otherwise` is
    the question that was.
    """

    intent: str
    card: str | None = None
    question: str | None = None
    sure: bool = True
    otherwise: str | None = None


@dataclass(frozen=True, slots=True)
class Board:
    """What the words of a request depend on."""

    cards: Cards
    target: str | None


@dataclass(frozen=True, slots=True)
class _Split:
    """A name and what follows it, `marked` off by a pause or a word such as "ask"."""

    name: Words
    question: str | None
    marked: bool = True


def understand(
    text: str, scripts: Sequence[Script], board: Board, *, to_host: bool
) -> Request:
    """Read a transcript in the first language that makes a command of it.

    Unless it was said `to_host`, it is a question only if it addresses the robot.
    """
    words = Words.of(text)
    if not words:
        return Request("silence")
    if len(text) > 2 * MAX_QUESTION_LENGTH:
        return Request("ask", question=text)
    readers = [_Reader(script, board) for script in scripts]
    for reader in readers:
        if request := reader.command(words, to_host=to_host):
            return request
    for reader in readers:
        if reader.addresses_robot(words):
            return reader.question(words)
    return readers[0].question(words) if to_host else Request("unknown")


class _Reader:
    def __init__(self, script: Script, board: Board) -> None:
        self._intents = script.intents
        self._phrases = script.phrases
        self._lead_in = script.phrases["filler"] | script.phrases["robot"]
        self._board = board

    def addresses_robot(self, words: Words) -> bool:
        """Return whether the words begin with "hey robot"."""
        return bool(
            words.after(self._phrases["filler"]).opening(self._phrases["robot"])
        )

    def command(self, words: Words, *, to_host: bool) -> Request | None:
        """Return the command that the words are, if they are one."""
        # A card may well be called "score" or "help".
        if to_host and (named := self._find(words)) and named.fit is Fit.SPELLING:
            return Request("pick", named.card)
        bare = words.after(self._lead_in).before(self._phrases["thanks"])
        if bare.folded in self._phrases["robot"]:
            return Request("turn")
        if bare != words:
            # What was dropped may be part of the sentence: "Hey Robot starten".
            for result in self._matches(words.after(self._phrases["filler"])):
                if not result.entities:
                    return Request(result.intent.name)
        requests = [
            r for match in self._matches(bare) if (r := self._read(match, bare))
        ]
        # Two sentences may take the same command with more or less of a card's name.
        same = (r for r in requests if r.sure and r.intent == requests[0].intent)
        return next(same, requests[0] if requests else None)

    def question(self, words: Words) -> Request:
        """Return a question, less any card named in front of it; or a card alone."""
        words = words.after(self._lead_in)
        request = self._aim(words)
        return request or Request("ask", question=words.onward)

    def _matches(self, words: Words) -> list[RecognizeResult]:
        results = recognize_all(" ".join(words.folded), self._intents)
        return sorted(results, key=_precedence)

    def _read(self, result: RecognizeResult, words: Words) -> Request | None:
        slots = {name: Words.of(slot.text) for name, slot in result.entities.items()}
        if name := slots.get("card"):
            written = _within(words, name)
            return self._with_card(result.intent.name, written) if written else None
        # These two end their sentences.
        if aim := slots.get("aim"):
            return self._aim(words[-len(aim) :], sentence=words)
        if question := slots.get("question"):
            aimed = "lead" in slots and self._aim(words)
            return aimed or self.question(words[-len(question) :])
        return Request(result.intent.name)

    def _with_card(self, intent: str, name: Words) -> Request | None:
        if named := self._find(name):
            return Request(intent, named.card, sure=named.sure)
        name = name.after(self._phrases["before_card"])
        short = len(name) <= _LONGEST_UNKNOWN_NAME
        return Request(intent, name.written) if short else None

    def _aim(self, words: Words, *, sentence: Words | None = None) -> Request | None:
        """Read a card's name, which a question may follow.

        `sentence` is all that was said, if that began by announcing a card.
        """
        target = self._board.target
        # With a card picked, only a plain case is anything but the question for it.
        wary = target is not None and sentence is None
        splits = list(self._splits(words, at_pauses=not wary))
        found = [
            (named, split)
            for split in splits
            if (named := self._find(split.name)) and (named.sure or not wary)
        ]
        if found:
            named, split = max(found, key=lambda each: (each[0], len(each[1].name)))
            request = Request("pick", named.card, split.question, named.sure)
            if split.marked or target in (None, named.card):
                return request
            # "Tree which has acorns" may be a question for the picked card.
            return replace(request, sure=False, otherwise=(sentence or words).onward)
        for split in splits if sentence else ():
            if split.marked or target is None:
                unknown = self._with_card("pick", split.name)
                return unknown and replace(unknown, question=split.question)
        return None

    def _splits(self, words: Words, *, at_pauses: bool) -> Iterator[_Split]:
        """Yield each way to part the words into a name and a question."""
        joiners = self._phrases["joiner"] | self._phrases["robot"]
        for count in range(1, min(_LONGEST_NAMING, len(words)) + 1):
            name, rest = words[:count], words[count:]
            if not rest or rest.folded in joiners | self._phrases["thanks"]:
                yield _Split(name, None)
            elif rest.opening(joiners):
                yield _Split(name, rest.after(joiners).onward)
            elif 0 < rest.opening(self._phrases["question"]) < len(rest):
                yield _Split(name, rest.onward, words.pauses_before(count))
            elif at_pauses and words.pauses_before(count):
                aside = len(rest) <= _LONGEST_ASIDE
                yield _Split(name, None if aside else rest.onward)

    def _find(self, name: Words) -> Named | None:
        """Return the card named, with or without "the word" and such in front."""
        found = []
        while name:
            if len(name) <= _LONGEST_NAME and (named := self._board.cards.find(name)):
                found.append(named)
            name = name[name.opening(self._phrases["before_card"]) or len(name) :]
        return max(found, key=lambda named: (named.fit, named.likeness), default=None)


def _precedence(result: RecognizeResult) -> tuple[bool, bool, int]:
    """Put fixed sentences first, questions last, and else the most literal."""
    slots = result.entities
    return "question" in slots, bool(slots), -result.text_chunks_matched


def _within(whole: Words, part: Words) -> Words | None:
    """Return the last place where a longer run has these words, and has them whole."""
    runs = (whole[start : start + len(part)] for start in reversed(range(len(whole))))
    return next((run for run in runs if run.folded == part.folded), None)
