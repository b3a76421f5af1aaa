"""Judges whether something that matches no command is a question."""

from dataclasses import replace

from ..utterances import CARD, Classifier
from .cards import Cards
from .request import Request
from .words import Words

# With a probability between these two, a question is repeated back and confirmed.
_SURELY_A_QUESTION = 0.82
_SURELY_NO_QUESTION = 0.01
# Whoever names a card in the same breath is seldom just talking.
_SURELY_WITH_ITS_CARD = 0.25
# Naming a card to no clear end is worth a "did you mean".
_PERHAPS_A_PICK = 0.1
_LIKELY = 0.45
_CERTAIN = 0.85
# What a guess that changes the game counts as, unless it is certain.
_UNLESS_CERTAIN = {
    "hint": "give_up",
    **dict.fromkeys(
        (
            "counts",
            "does_not_count",
            "allow",
            "pause",
            "not_finished",
            "you_choose",
        ),
        "talk",
    ),
}
# These change the score, so a guess is never enough.
_RULINGS = ("counts", "does_not_count")
_ABOUT_A_CARD = ("pick", "worth", "hint")
_HARMLESS = {
    "score",
    "target",
    "turn",
    "words_left",
    "worth",
    "best_card",
    "tokens",
    "token_rules",
    "our_card",
    "rules",
    "repeat",
    "house",
    "packs",
    "help",
}
# The host asks before it acts on these.
_ASKED_BACK = ("give_up", "stop")
_MOST_WORDS_AROUND_A_CARD = 12


class Guesser:
    """Turns the classifier's probabilities into requests."""

    def __init__(
        self, classifier: Classifier, cards: Cards, target: str | None
    ) -> None:
        self._target = target
        self._classifier = classifier
        self._cards = cards

    def check(self, request: Request, text: str, *, addressed: bool) -> Request:
        """Check a request that was read from the text's layout alone.

        If it was `addressed` to the robot, it is a question unless it is cut off.
        """
        if not request.card_is_sure and not addressed:
            # "Wait" is only like "whale".
            odds = self._classifier.classify(text)
            if odds["question"] + odds["pick"] <= 1 - _CERTAIN:
                return self._guess(text)
            # In "Moon is good, let's take it" the name is only a part of the clause.
            if (plain := self._about_a_card(Words.of(text))) and plain.card_is_sure:
                return plain
        if request.question is None:
            return request
        if addressed and request.card is None:
            odds = self._classifier.classify(request.question)
            cut_off = odds["unfinished"] + odds["noise"] >= _CERTAIN
            return replace(request, question_is_sure=not cut_off)
        if request.card is None:
            return self._guess(request.question)
        surely = _SURELY_WITH_ITS_CARD if request.card_is_sure else _SURELY_A_QUESTION
        guess = self._guess(request.question, surely)
        if guess.intent == "ask":
            return replace(request, question_is_sure=guess.question_is_sure)
        if guess.intent in _ABOUT_A_CARD and guess.card is None:
            return replace(guess, card=request.card, card_is_sure=request.card_is_sure)
        return replace(request, question=None)

    def is_question(self, text: str) -> bool:
        """Return whether a text would be played at once."""
        return self._classifier.classify(text)["question"] >= _SURELY_A_QUESTION

    def certain(self, text: str) -> Request | None:
        """Return what a text certainly is, if nothing is lost by a mistake."""
        kind, probability = _best(self._classifier.classify(text))
        safe = kind in _HARMLESS or kind in _ASKED_BACK or kind == "no"
        return Request(kind) if safe and probability >= _CERTAIN else None

    def _guess(self, text: str, surely: float = _SURELY_A_QUESTION) -> Request:
        """Return what a text most likely is."""
        guess = self._by_kind(text, surely)
        unclear = guess.intent == "talk" or not guess.question_is_sure
        may_be_a_pick = unclear or bool(guess.question and not self._target)
        named = self._about_a_card(Words.of(text), guess if may_be_a_pick else None)
        # "Turn on the lamp" may well be said while lamp is on the board.
        if named and guess.intent == "house":
            return replace(named, card_is_sure=False, otherwise=guess)
        return named or guess

    def _by_kind(self, text: str, surely: float) -> Request:
        odds = self._classifier.classify(text)
        if (as_question := odds.pop("question")) >= surely:
            return Request("ask", question=text)
        kind, probability = _best(odds)
        if probability < _LIKELY * (1 - as_question) or kind == "pick":
            kind = "talk"
        elif probability < _CERTAIN:
            kind = _UNLESS_CERTAIN.get(kind, kind)
        # Talk that ends like a question may have been meant for the robot after all.
        asks = kind == "talk" and text.endswith("?")
        answerable = kind in _HARMLESS and probability >= _CERTAIN
        if answerable or as_question < _SURELY_NO_QUESTION / (10 if asks else 1):
            doubt = kind in _RULINGS or (kind == "undo" and probability < _CERTAIN)
            return Request(kind, intent_is_sure=not doubt)
        otherwise = (
            Request(kind) if kind in (*_HARMLESS, *_ASKED_BACK, "yes", "no") else None
        )
        return Request(
            "ask", question=text, question_is_sure=False, otherwise=otherwise
        )

    def _about_a_card(
        self, words: Words, otherwise: Request | None = None
    ) -> Request | None:
        """Return what is wanted of a named card. An unlikely pick needs `otherwise`."""
        if len(words) > _MOST_WORDS_AROUND_A_CARD:
            return None
        mentions = self._cards.mentions(words)
        if not mentions:
            return None
        masked = words.source
        for _, name in reversed(mentions):
            masked = f"{masked[: name.spans[0][0]]}{CARD}{masked[name.spans[-1][1] :]}"
        odds, card = self._classifier.classify(masked), mentions[-1][0]
        kind, probability = _best(odds)
        if kind == "words_left":
            # "Is ship still there?" is answered by what it is worth.
            kind = "worth"
        if kind not in _ABOUT_A_CARD or probability < _LIKELY:
            if not otherwise or odds["pick"] < _PERHAPS_A_PICK or card == self._target:
                return None
            return Request("pick", card, card_is_sure=False, otherwise=otherwise)
        if kind == "hint" and probability < _CERTAIN:
            kind = "give_up"
        # In "not ship, moon" the last counts, but it could be "moon, not ship".
        return Request(kind, card, card_is_sure=len(mentions) == 1)


def _best(odds: dict[str, float]) -> tuple[str, float]:
    return max(odds.items(), key=lambda each: each[1])
