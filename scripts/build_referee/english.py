"""Work out what each English word comes from."""

from collections.abc import Iterator
from pathlib import Path
import tomllib

from custom_components.hey_robot.referee.morphology import Link, Rewrites

from .labels import read_labels
from .sources import read_scowl, read_wordnet

# SCOWL levels.
COMMON = 35
REVIEWED = 50
UNLISTED = 99

_FAMILIAR = 40
_SHORTEST_PART = 3
_SHARED_STEM = 4


class English:
    """Proposes links by rule, and keeps those that evidence or a label supports."""

    def __init__(self, wordlists: Path, inflections: Rewrites) -> None:
        candidates = tomllib.loads((wordlists / "candidates.toml").read_text("utf-8"))
        self.rules = {name: Rewrites(rules) for name, rules in candidates.items()}
        self.labels = read_labels(wordlists)
        self.wordnet = read_wordnet()
        self.levels = read_scowl("*-words.*")
        self.names = read_scowl("*-upper.*") | read_scowl("*-proper-names.*")
        self._standard = read_scowl("english-words.*") | read_scowl("american-words.*")
        self._inflections = inflections

    def vocabulary(self) -> set[str]:
        """Return every word that the build has an opinion on."""
        defined = {word for word in self.wordnet.senses if word.isalpha()}
        labelled = {*self.labels.entries, *self.labels.additions}
        return {*self.levels, *self.names, *defined, *labelled}

    def _level(self, word: str) -> int:
        """Return how rare a word or name is."""
        return self.levels.get(word) or self.names.get(word, UNLISTED)

    def links(self, word: str) -> list[str]:
        """Return the word's entry in words.txt."""
        added = self.labels.additions.get(word, [])
        if word in self.labels.entries:
            links = self.labels.entries[word]
        elif bases := self._respelled(word) or self._inflected(word):
            links = [Link.INFLECTS + base for base in bases]
        elif added:
            links = []
        elif bases := self._derived(word):
            links = [Link.DERIVES + base for base in bases]
        else:
            links = self._compounded(word) or [
                Link.DERIVES + base for base in self._irregularly_derived(word)
            ]
        return [*links, *added]

    def _respelled(self, word: str) -> list[str]:
        """Return the American spelling of a word that has another."""
        if word in self._standard or word not in self.levels:
            return []
        return [b for b in self.rules["spellings"].bases(word) if b in self._standard]

    def _inflected(self, word: str) -> list[str]:
        """Return the words that this one is an inflection of."""
        if word not in self.levels and not self._is_plural_name(word):
            return []
        if irregular := self.wordnet.irregulars.get(word):
            regular = self._inflections.bases(word) if word.endswith("s") else []
            bases = [*irregular, *regular] if word not in irregular else []
        else:
            bases = self._inflections.bases(word)
        bases = [b for b in bases if self._level(b) <= self._bar(word)]
        # "curses" is from "curse", not from "curs".
        bases = [b for b in bases if b in self.wordnet.senses] or bases
        if not word.endswith(("s", "men")) and not irregular:
            wanted = "a" if word.endswith("est") else "v"
            fitting = [b for b in bases if wanted in self.wordnet.classes.get(b, "")]
            if fitting or word.endswith("est") or word in self.wordnet.senses:
                bases = fitting or [b for b in bases if self._explains(b, word)]
        return sorted(set(bases))

    def _is_plural_name(self, word: str) -> bool:
        """Tell "Romans" and "Olympics" from "Paris" and "Wales"."""
        return (
            word.endswith("s")
            and word[:-1] in self.names
            and (word not in self.wordnet.senses or word.endswith(("ans", "ics")))
        )

    def _bar(self, word: str) -> int:
        """Return the rarest level at which a word's base is believable."""
        return max(self._level(word), COMMON) + 15

    def _proposed(self, word: str, rules: str) -> list[str]:
        """Return the real words that a set of rules proposes as the word's base."""
        bases = self.rules[rules].bases(word)
        return [base for base in bases if self._level(base) <= self._bar(word)]

    def _derived(self, word: str) -> list[str]:
        """Return the words that this one is derived from."""
        relatives = self.wordnet.relatives(word)
        safe = self._proposed(word, "safe") if word in self.levels else []
        bases = [base for base in safe if base in self.levels] or [
            base
            for base in self._proposed(word, "suffixes")
            + self._proposed(word, "prefixes")
            if base in relatives
            or self._explains(base, word)
            or self._compares(word, base)
            or (
                self._is_recent(word)
                and len(base) >= _SHARED_STEM
                and base in self.levels
            )
        ]
        return sorted(set(bases))

    def _irregularly_derived(self, word: str) -> list[str]:
        """Return WordNet's shorter relatives of a word that begin as it does."""
        return sorted(
            base
            for base in self.wordnet.relatives(word)
            if base.isalpha()
            and (len(base), base) < (len(word), word)
            and self._level(base) <= self._bar(word)
            and word.startswith(base[: min(_SHARED_STEM, len(base) - 1)])
        )

    def _is_recent(self, word: str) -> bool:
        """Return whether WordNet lacks a word. "retweet" is just what it looks like."""
        return word not in self.wordnet.senses and self.levels.get(word, 0) > COMMON

    def _compares(self, word: str, base: str) -> bool:
        """Return whether the word is a comparative, which WordNet does not list."""
        return (
            word.endswith("er")
            and word in self.levels
            and "a" in self.wordnet.classes.get(base, "")
            and word[:-1] + "st" in self.levels
        )

    def _splits(self, word: str) -> Iterator[tuple[str, str]]:
        """Yield the ways to cut a word into two fairly common ones."""
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            parts = word[:cut], word[cut:]
            if (
                parts[0] not in self.labels.beginnings
                and parts[1] not in self.labels.endings
                and all(self.levels.get(part, UNLISTED) <= _FAMILIAR for part in parts)
            ):
                yield parts

    def _compounded(self, word: str) -> list[str]:
        """Return the halves of a compound that has no label.

        Common words have all been reviewed, so one with no label keeps the meaning
        of both halves. In a rarer word, WordNet's definition decides.
        """
        splits = list(self._splits(word))
        if not splits:
            return []
        parts = max(splits, key=lambda split: self._plausibility(word, split))
        explained = [self._explains(part, word) for part in parts]
        if word in self.levels or word not in self.names:
            explained[1] |= parts[1] in self.labels.heads
        if self.levels.get(word, UNLISTED) <= REVIEWED or self._is_recent(word):
            explained = [True, True]
        elif not any(explained):
            return []
        return [
            (Link.CONTAINS if keeps else Link.ONLY_SPELLS) + part
            for part, keeps in zip(parts, explained, strict=True)
        ]

    def _plausibility(self, word: str, parts: tuple[str, str]) -> tuple[int, int, int]:
        return (
            sum(self._explains(part, word) for part in parts),
            sum(part in self.wordnet.senses for part in parts),
            -sum(self.levels[part] for part in parts),
        )

    def _explains(self, base: str, word: str) -> bool:
        """Return whether WordNet uses the base, in any inflection, to define a word."""
        return any(
            base == used or base in self._inflections.bases(used)
            for used in self.wordnet.explanation(word)
            if used.startswith(base[:-1]) and not used.startswith(word)
        )
