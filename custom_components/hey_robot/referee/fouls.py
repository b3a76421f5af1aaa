"""Check a question against the rulebook's bans."""

from collections.abc import Iterator, Sequence

from ..letters import without_accents
from .acronyms import AcronymBan
from .foreign import Foreign, ForeignBan
from .language import Language, read_settings, read_table
from .letter_names import LetterNames, LetterReader
from .lexicon import EXACT, Distance, Roots
from .matching import Matcher, Passage, kinship
from .misspelling import Misspelling, MisspellingBan
from .morphology import Link
from .question import Offence, QuestionText, compile_phrases
from .rulings import FoulKind
from .spelling import Spelling, SpellingBan
from .targets import Target


class Umpire:
    """Applies the bans of one language."""

    def __init__(self, language: Language, matcher: Matcher) -> None:
        self._language = language
        self._matcher = matcher
        code = language.code
        settings = read_settings(code, "fouls") if code else {}
        terms = settings.get("terms", {})
        self._fillers = set(settings.get("fillers", "").split())
        self._letters = LetterReader(LetterNames(**settings.get("letters", {})), terms)
        self._spelling = SpellingBan(Spelling(**settings.get("spelling", {})), terms)
        self._acronyms = AcronymBan(
            read_table(code, "acronyms") if code else {},
            terms,
            **settings.get("acronyms", {}),
        )
        self._misspelling = MisspellingBan(
            language, Misspelling(**settings.get("misspelling", {}))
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

    def offence(self, targets: Sequence[Target], text: str) -> Offence | None:
        """Return the first ban that a question breaks."""
        passage = self._matcher.read(targets, text, asked=True)
        if self._language.code is None:
            return self._form(targets, passage)
        return next(filter(None, self._offences(targets, passage)), None)

    def _offences(
        self, targets: Sequence[Target], passage: Passage
    ) -> Iterator[Offence | None]:
        question = QuestionText(passage.text, passage.tokens)
        runs = self._letters.runs(question)
        spellings = [without_accents(t.phrases[0].joined) for t in targets]
        # "C-A-T" also reads as a hyphenated "cat", but spelling is the better name.
        yield from (self._spelling.offence(w, question, runs) for w in spellings)
        acronym = self._acronyms.offence(
            spellings, question, runs, lambda meanings: self._use(targets, meanings)
        )
        form = self._form(targets, passage) or self._part(targets, passage)
        # Likewise "TV", which is a form of "television".
        same_place = form and acronym and form.span == acronym.span
        yield acronym if same_place else form or acronym
        yield self._request(question)
        bases = [base for target in targets for base in target.phrases[0].bases]
        yield self._foreign.offence(bases, question)
        yield from (self._spelling.trick(w, question, runs) for w in spellings)
        yield self._misspelling.offence(targets, question, passage.ancestries)

    def _use(self, targets: Sequence[Target], text: str) -> Offence | None:
        passage = self._matcher.read(targets, text, asked=True)
        return self._form(targets, passage) or self._part(targets, passage)

    def _form(self, targets: Sequence[Target], passage: Passage) -> Offence | None:
        for target in targets:
            if match := self._matcher.find(target, passage):
                return Offence(FoulKind.FORM, "foul_form", match.span)
        return None

    def _part(self, targets: Sequence[Target], passage: Passage) -> Offence | None:
        for roots, furthest in (part for t in targets for part in self._parts(t)):
            for word, start, end in passage.tokens:
                found = kinship(roots, passage.ancestries[word])
                if found and found.distance <= furthest and word not in self._fillers:
                    return Offence(FoulKind.FORM, "foul_part", (start, end))
        return None

    def _parts(self, target: Target) -> Iterator[tuple[Roots, Distance]]:
        """Yield the roots of each part, and how far from them a word is still a foul.

        "birthday" bans "day" and "daily", but not every compound, such as "holiday".
        The "fly" of "butterfly" has lost its meaning, so it does not ban "flight".
        """
        lexicon = self._language.lexicon
        parts = {h: link for w in target.words for h, link in lexicon.halves(w).items()}
        if len(target.words) > 1:
            parts |= dict.fromkeys(target.words, Link.CONTAINS)
        for part, link in parts.items():
            if len(part) < 2 or part in self._fillers:
                continue
            if link is Link.CONTAINS:
                yield lexicon.roots(part), Distance.DERIVED
            else:
                yield {part: EXACT}, Distance.SAME

    def _request(self, question: QuestionText) -> Offence | None:
        for kind, banned, legal in self._requests:
            if not (matches := list(banned.finditer(question.line))):
                continue
            excused = {
                index
                for match in legal.finditer(question.line)
                for index in question.indices(match)
            }
            for match in matches:
                if excused.isdisjoint(indices := question.indices(match)):
                    return Offence(kind, f"foul_{kind}", question.span(indices))
        return None
