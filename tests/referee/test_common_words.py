"""No built-in card makes an everyday word a foul or a capture by accident.

A new card may have relatives among the common words. If the failure names a true one,
add it to common/<language>_relatives.txt. Otherwise see docs/referee.md.
"""

from collections import defaultdict
from pathlib import Path

import pytest

from custom_components.hey_robot.letters import without_accents
from custom_components.hey_robot.referee import LANGUAGES, load_referee
from custom_components.hey_robot.referee.language import DATA, load_language
from custom_components.hey_robot.referee.lexicon import Distance
from custom_components.hey_robot.referee.targets import TargetFinder
from tests.packs.built_in import CARDS, PACKS

COMMON = Path(__file__).parent / "common"


def lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if line[0] != "#"]


def spellings(word):
    """Return keys, of which words that start alike or are a slip apart share one."""
    word = without_accents(word)
    return {word, word[:4] + "-", *(word[:i] + word[i + 1 :] for i in range(len(word)))}


def ties(code):
    """Yield each card and common word that the referee ties, the obvious ones aside.

    Trying all pairs would take an hour, so it tries those that share a root, a row of
    translations or most of their letters.
    """
    language, referee = load_language(code), load_referee(code)
    lexicon, targets = language.lexicon, TargetFinder(language).targets
    common = set(language.tokenizer.words(" ".join(lines(COMMON / f"{code}.txt"))))
    near = defaultdict(set)
    for word in common:
        for key in (*lexicon.ancestry(word), *spellings(word)):
            near[key].add(word)
    for row in lines(DATA / "translations.txt"):
        words = language.tokenizer.words(row)
        for word in words:
            near[word] |= common.intersection(words)

    packs = (pack.id for pack in PACKS.values() if pack.language == code)
    for card in sorted({card.word for pack in packs for card in CARDS[pack]}):
        own = {word for target in targets(card) for word in target.words}
        own |= {half for word in own for half in lexicon.halves(word)}
        keys = {key for word in own for key in (*lexicon.roots(word), *spellings(word))}
        for word in sorted(set().union(*(near[key] for key in keys))):
            obvious = any(
                way == (Distance.SAME, False) and root in own
                for root, way in lexicon.ancestry(word).items()
            )
            # What captures a card is also a foul, so one call finds both.
            if not obvious and referee.check(card, word):
                yield card, word


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_card_is_tied_only_to_its_relatives(code):
    relatives = {
        (card, word)
        for line in lines(COMMON / f"{code}_relatives.txt")
        for card, _, words in [line.partition(": ")]
        for word in words.split()
    }
    assert [pair for pair in ties(code) if pair not in relatives] == []
