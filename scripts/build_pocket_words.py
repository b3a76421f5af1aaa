"""Build the Pocket Robot's long tail from WordNet and SCOWL.

Needs Debian's wordnet-base and scowl packages. Only WordNet's links between words
reach the output; its definitions are read just to leave out offensive words.
"""

# ruff: noqa: SIM905 (a list literal would take a line for each word)

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
import re
import sys

from custom_components.hey_robot.pocket.files import FOLDER

from .build_referee.sources import WORDNET, Synset, read_lines, read_scowl, read_wordnet

OUTPUT = FOLDER / "generated/en/long_tail.txt"

# SCOWL's sizes: the smaller, the commoner the word.
COMMON, EVERYDAY, FAMILIAR, RARE = 20, 35, 50, 60
MOST_SENSES = 3

# WordNet's lexicographer files for things that can be named by their kind.
ANIMAL, ARTIFACT, BODY, FOOD, LOCATION, OBJECT = 5, 6, 8, 13, 15, 17
PERSON, PLANT, SUBSTANCE = 18, 20, 27
COUNTED = {ANIMAL, ARTIFACT, OBJECT, PERSON, PLANT}
CONCRETE = COUNTED - {PERSON} | {BODY, FOOD, SUBSTANCE}
# Acts, messages, events, feelings, phenomena, possessions, amounts, shapes and times.
ABSTRACT = {4, 10, 11, 12, 19, 21, 23, 25, 28}
# People and other ideas are kept only under these kinds, where no word is an insult.
SAFE_KINDS = frozenset(
    """
    musician scientist athlete artist writer painter poet composer doctor craftsman
    dancer singer actor philosopher explorer inventor architect sculptor deity
    merchant sailor soldier lawyer teacher engineer clergyman priest cook ruler
    dance dancing sport game music language disease science poem currency coin
    color wind storm holiday monster fairy
    """.split()
)
VAGUE_KINDS = frozenset(
    """
    thing object entity whole unit part piece matter substance material artifact
    structure instrumentation article creation body area region location
    person organism being system means medium covering surface process agent
    representation facility way line point section layer mass product goods stuff
    quantity formation action work device compound
    """.split()
)
PLACE_KINDS = frozenset(
    """
    city town port capital river lake island mountain volcano desert peninsula bay
    gulf sea waterfall valley strait
    """.split()
)
OFFENSIVE = re.compile(
    r"offensive|derogator|disparag|pejorativ|vulgar|obscen|slur|insult|contempt|slang"
    r"|\bsex|erotic|porn|genital|penis|vagin|vulva|testic|testis|scrot|semen|sperm"
    r"|uter[iu]|\banus|\banal\b|rectum|buttock|breast|nipple|prostitut|copulat|venereal"
    r"|contracept|excrement|feces|fecal|tortur|execution|narcotic|street name|cocaine"
    r"|heroin\b|marijuana|hallucino|drug of abuse|\bnazi|negro|racial|racis|slave"
    r"|retard|midget|gypsy|eskimo|squaw|\bcoon|kaffir|hottentot|\bjew\b|jewfish|nigg",
)


wordnet = cache(read_wordnet)


def linked(synset: Synset, symbol: str) -> list[Synset]:
    """Return the synsets at the end of one kind of link."""
    return [
        wordnet().synsets[to] for kind, to, _, _ in synset.pointers if kind == symbol
    ]


def kinds_of(synset: Synset, depth: int) -> Iterator[Synset]:
    """Yield what a synset is a kind of, nearest first."""
    parents = linked(synset, "@") + linked(synset, "@i") if depth else []
    yield from parents
    for parent in parents[:1]:
        yield from kinds_of(parent, depth - 1)


def is_offensive(synset: Synset) -> bool:
    """Tell whether a meaning is unfit for a family game."""
    usages = [name for usage in linked(synset, ";u") for name in usage.names]
    text = " ".join([synset.definition, *synset.names, *usages])
    return bool(OFFENSIVE.search(text.lower()))


@cache
def senses() -> dict[str, list[Synset]]:
    """Return each noun's meanings, commonest first."""
    return {
        fields[0].replace("_", " "): [
            wordnet().synsets["n", offset] for offset in fields[-int(fields[2]) :]
        ]
        for fields in map(str.split, read_lines(WORDNET / "index.noun"))
    }


@cache
def mostly_not_nouns() -> set[str]:
    """Return the words that are more often verbs or adjectives."""
    lead: Counter[str] = Counter()
    for key, _, count in map(str.split, read_lines(WORDNET / "cntlist.rev")):
        word, sense = key.split("%")
        lead[word] += int(count) if sense[0] == "1" else -int(count)
    adjectives = {word for word, classes in wordnet().classes.items() if "a" in classes}
    return {word for word in lead.keys() | adjectives if lead[word] <= 0}


@cache
def scowl(size: int, category: str = "words") -> set[str]:
    """Return SCOWL's American words up to a size."""
    levels = read_scowl(f"english-{category}.*") | read_scowl(f"american-{category}.*")
    return {word for word, level in levels.items() if level <= size}


def everyday_name(synset: Synset) -> str | None:
    """Return the synset's name, if that is an everyday word in a usual sense."""
    name = synset.names[0]
    usual = synset in senses()[name.lower()][:2]
    words = name.split()
    plain = scowl(EVERYDAY).issuperset(words) and words[-1] not in VAGUE_KINDS
    return name if usual and plain else None


def article(word: str) -> str:
    """Return `a` or `an`."""
    return "an" if re.match(r"[aio]|e(?![uw])|u(?!.[aeiou])|hour|heir", word) else "a"


def describe_common(name: str, synset: Synset) -> str | None:
    """Return a sentence about a common noun, with {} for the noun."""
    # With many senses, WordNet's first is too often not the one that people mean.
    if name not in scowl(RARE) or len(senses()[name]) > MOST_SENSES:
        return None
    if (
        name in mostly_not_nouns()
        or name in scowl(COMMON)
        or re.search(r"[^su]s$|ing$", name)
    ):
        return None
    safe = any(kind.names[0] in SAFE_KINDS for kind in kinds_of(synset, 4))
    concrete = safe or synset.topic in CONCRETE
    if not concrete and (synset.topic not in ABSTRACT or len(senses()[name]) > 1):
        return None
    if (usual := everyday_name(synset)) and usual[:4] != name[:4] and " " not in usual:
        return f"{{}} is another word for {usual}."
    parents = kinds_of(synset, 3 if concrete else 1)
    kinds = [k for k in map(everyday_name, parents) if k and k != name]
    if not kinds or name in kinds[0].split():
        return None
    subject = "{}" if concrete else 'The word "{}"'
    if synset.topic == BODY:
        subject = "The {}"
    elif synset.topic in COUNTED and "fabric" not in kinds:
        subject = f"{article(name).title()} {{}}"
    sentence = f"{subject} {'is' if concrete else 'means'} a kind of {kinds[0]}"
    wholes = list(filter(None, map(everyday_name, linked(synset, "#p"))))
    if wholes and synset.topic == BODY:
        sentence += f" and part of the {wholes[0]}"
    elif wholes and synset.topic == ARTIFACT:
        sentence += f" and can be part of {article(wholes[0])} {wholes[0]}"
    return f"{sentence}."


def describe_proper(name: str, synset: Synset) -> str | None:
    """Return a sentence about a place or a person, with {} for the name."""
    if (
        name.rsplit(maxsplit=1)[-1].lower() not in scowl(FAMILIAR, "upper")
        or len(name.split()) > 2
    ):
        return None
    kinds = [kind.names[0] for kind in kinds_of(synset, 2)]
    if synset.topic == PERSON:
        job = next((kind for kind in kinds if kind in SAFE_KINDS), None)
        full = job == "deity" or " " in name
        return f"{{}} is known as {article(job)} {job}." if job and full else None
    kind = next((kind for kind in kinds if kind in PLACE_KINDS), None)
    wholes = [whole.names[0] for whole in linked(synset, "#p")]
    if (
        not kind
        or len(wholes) != 1
        or wholes[0].lower() not in scowl(FAMILIAR, "upper")
    ):
        return None
    kind = "city" if kind == "capital" else kind
    subject = "{}" if kind in {"city", "town", "port"} or " " in name else "The name {}"
    verb = "is" if subject == "{}" else "belongs to"
    return f"{subject} {verb} {article(kind)} {kind} in {wholes[0]}."


def long_tail() -> str:
    """Return lines of `name; name | Sentence about {}.`."""
    groups = defaultdict(list)
    for noun, meanings in senses().items():
        synset = meanings[0]
        if len(noun) < 4 or any(
            is_offensive(s) for s in (*meanings, *kinds_of(synset, 1))
        ):
            continue
        name = next(name for name in synset.names if name.lower() == noun)
        describe = describe_proper if linked(synset, "@i") else describe_common
        if (sentence := describe(name, synset)) and not OFFENSIVE.search(sentence):
            groups[sentence].append(name)
    lines = [f"{'; '.join(names)} | {line}\n" for line, names in sorted(groups.items())]
    return "# Generated from WordNet: see ../NOTICE\n" + "".join(lines)


def main() -> int:
    """Write the file, or with --check report if it is stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if it is stale")
    if not parser.parse_args().check:
        OUTPUT.write_text(long_tail(), encoding="utf-8")
    elif OUTPUT.read_text(encoding="utf-8") != long_tail():
        print(f"{OUTPUT.name} is stale: run python -m scripts.build_pocket_words")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
