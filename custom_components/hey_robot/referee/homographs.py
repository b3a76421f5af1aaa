"""Take a second look at a word that is spelled like a form of the card.

The lexicon gives each word its likeliest reading: "versions" comes from "verser". With
the card "version" on the table, the other reading counts too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from ..letters import without_accents
from .lexicon import EXACT, Descent, Distance, Lexicon, Roots
from .morphology import Link, Morphology, Rewrites
from .paradigms import WordTable
from .tokens import Token

_SECOND_READING = Descent(Distance.SAME, doubtful=True)
# Each look takes time, so only the words most like the card get one.
_MOST_LOOKS = 16
_MOST_LOOKS_FOR_A_ROOT = 6
_LONGEST_CHANGE = 7
_SHORTEST_PREFIX = 2


class Homographs:
    """Finds the forms of a card among words that have another reading."""

    def __init__(
        self, table: WordTable, morphology: Morphology, lexicon: Lexicon
    ) -> None:
        self._table = table
        self._lexicon = lexicon
        self._wanted = bool(morphology.plurals)
        self._plurals = Rewrites(morphology.plurals)
        self._capital_plurals = Rewrites(morphology.capital_plurals)
        self._verb_forms = Rewrites(morphology.verb_forms)
        self._after_prefix = Rewrites(morphology.after_prefix)

    def readings(
        self,
        roots: Iterable[str],
        text: str,
        tokens: Sequence[Token],
        ancestries: Mapping[str, Roots],
    ) -> dict[str, Roots]:
        """Return the ancestries that gain one of these roots."""
        if not self._wanted:
            return {}
        return {
            word: ancestries[word] | {root: _SECOND_READING}
            for word, root in islice(_alike(roots, ancestries), _MOST_LOOKS)
            if self._inflects(word, root)
            or (self._is_noun_form(word, root) and _has_capital(word, text, tokens))
        }

    def _inflects(self, word: str, root: str) -> bool:
        if word in self._table.alone:
            return False
        if root in self._plurals.bases(word):
            return True
        # Of a card that is no listed lemma we cannot say that it is no verb.
        return not self._is_other_than_verb(root) and (
            root in self._lexicon.inflections.bases(word)
            or root in self._verb_forms.bases(word)
            or self._inflects_after_prefix(word, root)
        )

    def _inflects_after_prefix(self, word: str, verb: str) -> bool:
        """Find "besloot" for "besluiten", by way of "sloot" and "sluiten"."""
        return any(
            self._lexicon.lists(form)
            and self._lexicon.ancestry(form).get(verb[cut:]) in (EXACT, _SECOND_READING)
            for cut in range(_SHORTEST_PREFIX, len(verb))
            if verb[cut:] in self._table.verbs and word.startswith(verb[:cut])
            for form in (word[cut:], *self._after_prefix.bases(word[cut:]))
        )

    def _is_noun_form(self, word: str, root: str) -> bool:
        """Return whether a verb's form, were it a noun's, would be this one's."""
        return not self._is_other_than_verb(word) and (
            root in self._capital_plurals.bases(word)
        )

    def _is_other_than_verb(self, word: str) -> bool:
        links = self._table.links.get(word, Link.INFLECTS)
        return word not in self._table.verbs and Link.INFLECTS not in links


def _alike(
    roots: Iterable[str], ancestries: Mapping[str, Roots]
) -> Iterator[tuple[str, str]]:
    """Pair each root with the words that are spelled like it and not yet tied to it."""
    plain = {word: without_accents(word) for word in ancestries}
    for root in sorted(roots):
        bare = without_accents(root)
        stem = bare[: max(2, len(root) - _LONGEST_CHANGE)]
        # A participle may have its mark in the middle: "ausgezeichnet".
        end = bare[-_LONGEST_CHANGE:-2]
        letters = set(root)
        alike = [
            word
            for word, spelling in plain.items()
            if (stem in spelling or (len(bare) > _LONGEST_CHANGE and end in spelling))
            and spelling != bare
            and abs(len(word) - len(root)) <= _LONGEST_CHANGE
            and root not in ancestries[word]
        ]
        alike.sort(key=lambda word: len(letters.symmetric_difference(word)))
        yield from ((word, root) for word in alike[:_MOST_LOOKS_FOR_A_ROOT])


def _has_capital(word: str, text: str, tokens: Sequence[Token]) -> bool:
    """Return whether a word has a capital that no start of a sentence explains."""
    return any(
        text[token.start].isupper()
        and (len(tokens) == 1 or (at and text[tokens[at - 1].end] not in ".!?:"))
        for at, token in enumerate(tokens)
        if token.word == word
    )
