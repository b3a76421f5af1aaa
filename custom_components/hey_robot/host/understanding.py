"""Works out what a player wants: by the language's sentences, and else by a guess."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
import re

from hassil import RecognizeResult, recognize_all

from ..const import MAX_QUESTION_LENGTH
from ..utterances import Classifier
from .cards import Cards, Fit, Named
from .clauses import read_clauses
from .guessing import Guesser
from .request import Request
from .script import Script
from .words import Words

_LONGEST_NAME = 5
# A name, with "for the word" and such in front.
_LONGEST_NAMING = 8
# "Ship, I think" asks nothing.
_LONGEST_ASIDE = 2
# With more words than this and no card among them, "pick ..." is a question.
_LONGEST_UNKNOWN_NAME = 2
_LONGEST_VALUE = 4
_LONGEST_TOKEN_CHOICE = 9
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}

# How speech-to-text writes a sound that is not speech: [music], (laughs), *coughs*.
_SOUND = r"(?:\[[^\[\]]*+\]|\([^()]*+\)|\*[^*]*+\*)"
_SOUNDS_AROUND = re.compile(rf"^(?:\s*+{_SOUND})++|(?:{_SOUND}\s*+)++$")


@dataclass(frozen=True, slots=True)
class Board:
    """What the words of a request depend on."""

    cards: Cards
    target: str | None
    # The cards that a token is waiting to go on, in the order that they were offered.
    choices: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class _Split:
    """A name and what follows it, `marked` off by a pause or a word such as "ask"."""

    name: Words
    question: str | None
    marked: bool = True


def understand(
    text: str,
    scripts: Sequence[Script],
    board: Board,
    classifier: Classifier | None,
    *,
    to_host: bool,
) -> Request:
    """Read a transcript in the first language that makes a command of it.

    Unless it was said `to_host`, it is a question only if it addresses the robot.
    With no classifier, whatever is not a command is a question.
    """
    if len(text) > 2 * MAX_QUESTION_LENGTH:
        return Request("ask", question=text)
    if not (words := Words.of(_SOUNDS_AROUND.sub("", text))):
        return Request("noise")
    readers = [_SentenceReader(script, board) for script in scripts]
    commands = (reader.command(words.once(), to_host=to_host) for reader in readers)
    command = next(filter(None, commands), None)
    if (not command or command.intent in ("bonus", "pick")) and (
        choice := readers[0].token_choice(words)
    ):
        return choice
    if command:
        request = command
    elif reader := next((r for r in readers if r.addresses_robot(words)), None):
        request = reader.question(words)
    elif to_host:
        request = readers[0].question(words)
    else:
        return Request("unknown")
    if classifier is None:
        return request
    addressed = command is not None or not to_host
    guesser = Guesser(classifier, board.cards, board.target)
    request = guesser.check(request, words.source, addressed=addressed)
    if addressed:
        return request
    if request.intent == "ask" and readers[0].looks_unmeant(words):
        request = replace(request, question_is_sure=False)
    return read_clauses(request, words.clauses(), readers[0].clause, guesser)


class _SentenceReader:
    def __init__(self, script: Script, board: Board) -> None:
        self._intents = script.intents
        self._phrases = script.phrases
        self._lead_in = frozenset().union(
            *(script.phrases[kind] for kind in ("filler", "wake_word", "robot"))
        )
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
        if bare.folded in self._phrases["wake_word"]:
            return Request("noise")
        # What was dropped may be part of the sentence: "Hey Robot starten".
        whole = words.after(self._phrases["filler"])
        rest = bare.after(self._lead_in | self._phrases["interjection"])
        # With no pause after it, the "no" of "no vale" is no interjection.
        if rest != bare and not bare.pauses_before(len(bare) - len(rest)):
            rest = bare
        for variant in (whole, rest):
            for result in self._matches(variant) if variant != bare else ():
                if not result.entities:
                    return Request(result.intent.name)
        requests = [
            r for match in self._matches(bare) if (r := self._read(match, bare))
        ]
        # Two sentences may take the same command with more or less of a card's name.
        same = (
            r for r in requests if r.card_is_sure and r.intent == requests[0].intent
        )
        return next(same, requests[0] if requests else None)

    def clause(self, words: Words) -> Request | None:
        """Return the command that one clause of a longer utterance is."""
        if words.folded in self._lead_in:
            return Request("noise")
        request = self.command(Words.of(words.written).once(), to_host=True)
        # "Right, who wants tea?" agrees to nothing.
        if request == Request("yes") and words.folded in self._phrases["interjection"]:
            return Request("noise")
        return request

    def looks_unmeant(self, words: Words) -> bool:
        """Return whether a question breaks off, or names a person: "Mum, what...?"."""
        phrases, words = self._phrases, words.after(self._lead_in)
        if (
            words.opening(phrases["question"])
            and words.folded[-1:] in phrases["dangling"]
            and not words.sentence.endswith("?")
        ):
            return True
        first, *rest = words.clauses()
        if not rest:
            return False
        usual = self._lead_in | phrases["thanks"] | phrases["question"]
        opens_oddly = (
            len(first) == 1
            and first.folded not in usual | phrases["interjection"]
            and not self.clause(first)
        )
        return opens_oddly or (len(rest[-1]) == 1 and rest[-1].folded not in usual)

    def question(self, words: Words) -> Request:
        """Return a question, less any card named in front of it; or a card alone."""
        words = words.after(self._lead_in)
        request = self._aim(words) or self._aim_afterwards(words)
        return request or Request("ask", question=words.onward)

    def token_choice(self, words: Words) -> Request | None:
        """Return the card for a token that is due, named or counted off."""
        choices = self._board.choices
        if (
            not choices
            or len(words) > _LONGEST_TOKEN_CHOICE
            or words.opening(self._phrases["question"])
        ):
            return None
        places = _ORDINALS | ({"middle": 1} if len(choices) == 3 else {})
        chosen = {card for card, _ in self._board.cards.mentions(words)} or {
            choices[place]
            for kind, place in places.items()
            if place < len(choices)
            and any((word,) in self._phrases[kind] for word in words.folded)
        }
        return Request("bonus", chosen.pop()) if len(chosen) == 1 else None

    def _aim_afterwards(self, words: Words) -> Request | None:
        """Read a question that is followed by its card: "... That's for ship"."""
        words = words.before(self._phrases["thanks"])
        for start in range(
            max(_LONGEST_ASIDE, len(words) - _LONGEST_NAMING), len(words)
        ):
            tail = words[start:]
            marker = tail.opening(self._phrases["for_card"])
            if not (marker or words.ends_sentence_before(start)):
                continue
            named = self._find(tail[marker:])
            if named and (named.sure or marker):
                return Request(
                    "pick", named.card, words[:start].sentence, card_is_sure=named.sure
                )
        return None

    def _matches(self, words: Words) -> list[RecognizeResult]:
        results = recognize_all(" ".join(words.folded), self._intents)
        return sorted(results, key=_precedence)

    def _read(self, result: RecognizeResult, words: Words) -> Request | None:
        slots = {name: Words.of(slot.text) for name, slot in result.entities.items()}
        if name := slots.get("card"):
            written = _within(words, name)
            return self._with_card(result.intent.name, written) if written else None
        if value := slots.get("value"):
            written = _within(words, value) if len(value) <= _LONGEST_VALUE else None
            return (
                Request(result.intent.name, value=written.written) if written else None
            )
        # These two end their sentences.
        if aim := slots.get("aim"):
            return self._aim(words[-len(aim) :], sentence=words)
        if question := slots.get("question"):
            aimed = "lead" in slots and self._aim(words)
            return aimed or self.question(words[-len(question) :])
        return Request(result.intent.name)

    def _with_card(self, intent: str, name: Words) -> Request | None:
        if named := self._find(name):
            return Request(intent, named.card, card_is_sure=named.sure)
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
            request = Request(
                "pick", named.card, split.question, card_is_sure=named.sure
            )
            if split.marked or target in (None, named.card):
                return request
            # "Tree which has acorns" may be a question for the picked card.
            whole = Request("ask", question=(sentence or words).onward)
            return replace(request, card_is_sure=False, otherwise=whole)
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
