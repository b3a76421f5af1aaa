"""The referee for one language."""

from functools import cache

from .fouls import Umpire
from .language import LANGUAGES, Language, load_language
from .lexicon import Distance
from .matching import Match, Matcher, Passage
from .reasons import reason_text
from .rulings import Foul, Verdict
from .targets import Target, TargetFinder, card_names
from .tokens import Token

_SHORTEST_LOOKALIKE = 3


class Referee:
    """Judges answers and checks questions. No method reads a file."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._targets = TargetFinder(language).targets
        self._matcher = Matcher(language)
        self._umpire = Umpire(language, self._matcher)

    def judge(self, word: str, answer: str) -> Verdict:
        """Decide whether an answer, cleaned by `spoken_text`, captures the card."""
        targets = self._targets(word)
        passage = self._matcher.read(targets, answer)
        matches = [(m, t) for t in targets if (m := self._matcher.find(t, passage))]
        if matches:
            return self._capture(answer, *min(matches, key=lambda pair: pair[0]))
        for target in targets:
            if near := self._near_miss(target, passage):
                key, (_, start, end), close = near
                return self._verdict(
                    key, target.name, answer, (start, end), close=close
                )
        return self._verdict("miss", word, answer, None)

    def check(self, word: str, question: str) -> Foul | None:
        """Return the first ban that a question breaks, if any."""
        offence = self._umpire.offence(self._targets(word), question)
        if offence is None:
            return None
        said = question[slice(*offence.span)]
        placeholders = {"said": said} if self._is_one_word(said) else {}
        reason = reason_text(offence.reason, placeholders, self._language.code)
        return Foul(offence.kind, reason, offence.reason, placeholders)

    def related(self, a: str, b: str) -> bool:
        """Return whether two cards are forms of one word, or one says the other."""
        return self._says(a, b) or self._says(b, a)

    def _says(self, card: str, other: str) -> bool:
        targets = self._targets(other)
        passage = self._matcher.read(targets, "; ".join(card_names(card)))
        return any(self._matcher.find(target, passage) for target in targets)

    def _capture(self, answer: str, match: Match, target: Target) -> Verdict:
        if match.distance is Distance.COMPOUND:
            key = "compound"
        elif self._language.tokenizer.words(answer[slice(*match.span)]) == target.words:
            key = "exact"
        else:
            key = "form"
        return self._verdict(
            key, target.name, answer, match.span, captured=True, close=match.doubtful
        )

    def _near_miss(
        self, target: Target, passage: Passage
    ) -> tuple[str, Token, bool] | None:
        """Return the reason, the word and the closeness of the nearest miss."""
        lexicon, whole = self._language.lexicon, target.phrases[0].joined
        for token in passage.tokens:
            if len(whole) >= _SHORTEST_LOOKALIKE and whole in token.word:
                if whole in lexicon.halves(token.word):
                    return "opaque", token, True
                if lexicon.knows(token.word):
                    return "lookalike", token, False
                at_an_end = token.word.startswith(whole) or token.word.endswith(whole)
                return "unknown", token, at_an_end
        parts = target.words if len(target.words) > 1 else lexicon.halves(whole)
        for token in passage.tokens if parts else ():
            if len(token.word) >= _SHORTEST_LOOKALIKE and not (
                passage.ancestries[token.word].keys().isdisjoint(parts)
            ):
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
