"""The referee for one language."""

from collections.abc import Sequence
from functools import cache

from .cards import Match, Matcher, Target
from .fouls import Umpire
from .language import LANGUAGES, Language, load_language
from .lexicon import Distance
from .reasons import reason_text
from .rulings import Foul, Verdict
from .tokens import Token

_SHORTEST_LOOKALIKE = 3


class Referee:
    """Judges answers and checks questions. No method reads a file."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._matcher = Matcher(language)
        self._umpire = Umpire(language, self._matcher)

    def judge(self, word: str, answer: str) -> Verdict:
        """Decide whether an answer, cleaned by `spoken_text`, captures the card."""
        card = self._matcher.card(word)
        readings = self._matcher.readings(card, answer)
        if match := self._matcher.find(card, answer, readings):
            return self._capture(card, answer, match)
        if near := self._near_miss(card, readings[0]):
            key, (_, start, end), close = near
            return self._verdict(key, word, answer, (start, end), close=close)
        return self._verdict("miss", word, answer, None)

    def check(self, word: str, question: str) -> Foul | None:
        """Return the first ban that a question breaks, if any."""
        offence = self._umpire.offence(self._matcher.card(word), question)
        if offence is None:
            return None
        said = question[slice(*offence.span)]
        placeholders = {"said": said} if self._is_one_word(said) else {}
        reason = reason_text(offence.reason, placeholders, self._language.code)
        return Foul(offence.kind, reason, offence.reason, placeholders)

    def related(self, a: str, b: str) -> bool:
        """Return whether two cards are forms of one word, or one says the other."""
        return self._says(a, b) or self._says(b, a)

    def _says(self, text: str, word: str) -> bool:
        card = self._matcher.card(word)
        return bool(self._matcher.find(card, text, self._matcher.readings(card, text)))

    def _capture(self, card: Target, answer: str, match: Match) -> Verdict:
        said = answer[slice(*match.span)]
        if match.distance is Distance.COMPOUND:
            reason = "compound"
        elif self._language.tokenizer.words(said) == card.words:
            reason = "exact"
        else:
            reason = "form"
        return self._verdict(
            reason, card.text, answer, match.span, captured=True, close=match.doubtful
        )

    def _near_miss(
        self, card: Target, tokens: Sequence[Token]
    ) -> tuple[str, Token, bool] | None:
        """Return the reason, the word and the closeness of the nearest miss."""
        if not card.phrases:
            return None
        phrase, lexicon = card.phrases[0], self._language.lexicon
        whole = phrase.joined
        parts = phrase.words if len(phrase.words) > 1 else lexicon.halves(whole)
        for token in tokens:
            if len(whole) >= _SHORTEST_LOOKALIKE and whole in token.word:
                if whole in lexicon.halves(token.word):
                    return "opaque", token, True
                if lexicon.knows(token.word):
                    return "lookalike", token, False
                return (
                    "unknown",
                    token,
                    token.word.startswith(whole) or token.word.endswith(whole),
                )
        for token in tokens:
            if len(token.word) >= _SHORTEST_LOOKALIKE and not lexicon.ancestry(
                token.word
            ).keys().isdisjoint(parts):
                return "partial", token, False
        return None

    def _verdict(
        self,
        key: str,
        word: str,
        answer: str,
        span: tuple[int, int] | None,
        *,
        captured: bool = False,
        close: bool = False,
    ) -> Verdict:
        said = answer[slice(*span)] if span else ""
        placeholders = {"word": word, "said": said}
        reason = reason_text(key, placeholders, self._language.code)
        matched = said if captured else None
        return Verdict(captured, matched, span, reason, close, key, placeholders)

    def _is_one_word(self, text: str) -> bool:
        return len(text) == 1 or (
            text.isalnum() and len(self._language.tokenizer.words(text)) == 1
        )


def load_referee(language: str) -> Referee:
    """Return the referee for a base language code. Blocks on first use.

    A language that is not in `LANGUAGES` gets a referee for exact words only.
    """
    return _load(language if language in LANGUAGES else None)


@cache
def _load(code: str | None) -> Referee:
    return Referee(load_language(code))
