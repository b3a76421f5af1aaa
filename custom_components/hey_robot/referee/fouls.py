"""Check a question against the rulebook's bans."""

from ..letters import without_accents
from .cards import Matcher, Target
from .foreign import Foreign, ForeignBan
from .language import Language, read_settings, read_table
from .lexicon import Distance
from .question import Offence, Question, compile_phrases
from .rulings import FoulKind
from .spelling import Spelling, SpellingBan


class Umpire:
    """Applies the bans of one language."""

    def __init__(self, language: Language, matcher: Matcher) -> None:
        self._language = language
        self._matcher = matcher
        code = language.code
        settings = read_settings(code, "fouls") if code else {}
        terms = settings.get("terms", {})
        self._fillers = set(settings.get("fillers", "").split())
        self._spelling = SpellingBan(
            Spelling(**settings.get("spelling", {})),
            read_table(code, "acronyms") if code else {},
            terms,
        )
        self._foreign = ForeignBan(
            language, Foreign(**settings.get("foreign", {})), terms
        )
        self._requests = [
            (
                FoulKind(kind),
                compile_phrases(phrases["banned"], terms),
                compile_phrases(phrases["legal"], terms),
            )
            for kind, phrases in settings.get("requests", {}).items()
        ]

    def offence(self, card: Target, text: str) -> Offence | None:
        """Return the first ban that a question breaks."""
        readings = self._matcher.readings(card, text)
        match = self._matcher.find(card, text, readings)
        form = Offence(FoulKind.FORM, "foul_form", match.span) if match else None
        if not card.phrases or self._language.code is None:
            return form
        question = Question(text, readings[0])
        phrase = card.phrases[0]
        spelled = self._spelling.offence(
            without_accents(phrase.joined),
            question,
            lambda meaning: self._uses(card, meaning),
        )
        # "C-A-T" also reads as a hyphenated "cat", but spelling is the better name.
        if spelled and spelled.reason == "foul_spelling":
            return spelled
        bases = [
            r for r, way in phrase.joined_roots.items() if way.distance is Distance.SAME
        ]
        return (
            form
            or self._part(card, question)
            or spelled
            or self._request(question)
            or self._foreign.offence(bases, question)
        )

    def _uses(self, card: Target, text: str) -> bool:
        readings = self._matcher.readings(card, text)
        return bool(
            self._matcher.find(card, text, readings)
            or self._part(card, Question(text, readings[0]))
        )

    def _part(self, card: Target, question: Question) -> Offence | None:
        lexicon = self._language.lexicon
        parts = [half for word in card.words for half in lexicon.halves(word)]
        if len(card.words) > 1:
            parts += card.words
        for part in parts:
            if len(part) > 1 and part not in self._fillers:
                roots = lexicon.roots(part)
                for word, start, end in question.tokens:
                    if self._matcher.kinship(roots, word):
                        return Offence(FoulKind.FORM, "foul_part", (start, end))
        return None

    def _request(self, question: Question) -> Offence | None:
        for kind, banned, legal in self._requests:
            excused = {
                index
                for match in legal.finditer(question.line)
                for index in question.indices(match)
            }
            for match in banned.finditer(question.line):
                if excused.isdisjoint(indices := question.indices(match)):
                    return Offence(kind, f"foul_{kind}", question.span(indices))
        return None
