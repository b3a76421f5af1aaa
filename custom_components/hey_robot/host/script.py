"""What the host understands and replies, in one language."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
import re
from string import ascii_lowercase, digits
import tomllib
from typing import Any

from hassil import Intents, parse_sentence
from hassil.sample import sample_sentence

from ..letters import without_accents
from .words import Phrase, Words

FOLDER = Path(__file__).parent / "languages"

_SECTIONS = ("always", "in_game", "named_card", "host_only")
_SLOTS = ("aim", "card", "lead", "question", "value")
_QUESTION_SLOT = "{question}"
_LETTERS = f"{ascii_lowercase}{digits}àáäèéêíñóöúü"
_RULE = re.compile(r"<(\w+)>")
_CARD_SLOT = re.compile(r"\{(?:aim|card)\}")


class Script:
    """One language's file. en.toml explains its parts."""

    def __init__(self, language: str, data: dict[str, Any]) -> None:
        self._language = language
        self._data = data

    def reply(self, key: str, /, **details: object) -> str:
        """Return one of the host's replies."""
        reply: str = self._data["replies"][key]
        return reply.format_map(details)

    @property
    def manners(self) -> dict[str, str]:
        """The robot's personalities, by each of the words for them."""
        return {
            word: key for key, words in self._data["manners"].items() for word in words
        }

    def undo_sentences(self) -> list[str]:
        """Return the normal assistant's sentences for bringing back an ended game."""
        return [
            sentence
            for intent, sentence in self._sentences("in_game")
            if intent == "undo"
        ]

    def house_sentences(self, cards: Iterable[str]) -> Iterator[str]:
        """Yield the normal assistant's sentences; with no cards, those that start."""
        # Only letters and digits: a card must not be read as a template.
        names = "|".join(" ".join(re.findall(r"[^\W_]+(?:'\w+)?", c)) for c in cards)
        addresses = []
        for section in _SECTIONS[:3] if names else _SECTIONS[:1]:
            for _, template in self._sentences(section):
                narrow = section == "named_card"
                sentence = (
                    _CARD_SLOT.sub(f"({names})", template) if narrow else template
                )
                if sentence.endswith(_QUESTION_SLOT):
                    addresses.append(sentence.removesuffix(_QUESTION_SLOT).strip())
                else:
                    yield sentence
        if addresses:
            opening = _any_opening_but(self._data["house"]["appliances"])
            yield f"({'|'.join(addresses)}) {opening}{_QUESTION_SLOT}"

    @cached_property
    def intents(self) -> Intents:
        """Every sentence, to be matched against folded words."""
        sentences = defaultdict[str, list[str]](list)
        for section in _SECTIONS:
            for intent, sentence in self._sentences(section):
                sentences[intent].append(re.sub("['-]", " ", without_accents(sentence)))
        return Intents.from_dict(
            {
                "language": self._language,
                "intents": {
                    intent: {"data": [{"sentences": listed}]}
                    for intent, listed in sentences.items()
                },
                "lists": {slot: {"wildcard": True} for slot in _SLOTS},
            }
        )

    @cached_property
    def phrases(self) -> Mapping[str, frozenset[Phrase]]:
        """Each kind of phrase, in all of its wordings."""
        return {
            kind: frozenset(
                Words.of(wording).folded
                for wording in sample_sentence(parse_sentence(self._expand(template)))
            )
            for kind, template in self._data["phrases"].items()
        }

    def sound(self, words: Phrase) -> str:
        """Return a spelling that words which sound alike have in common."""
        text = " ".join(words)
        for pattern, replacement in self._data["sounds"]["rules"]:
            text = re.sub(pattern, replacement, text)
        return re.sub(r"(\D)\1+", r"\1", text.replace(" ", ""))

    def _sentences(self, section: str) -> Iterator[tuple[str, str]]:
        for intent, sentences in self._data[section].items():
            for sentence in sentences:
                yield intent, self._expand(sentence)

    def _expand(self, template: str) -> str:
        """Write the rules out, since a sentence trigger cannot be given any."""
        rules = self._data["rules"]
        return _RULE.sub(lambda rule: f"({self._expand(rules[rule[1]])})", template)


def _any_opening_but(beginnings: Collection[str], letters: str = _LETTERS) -> str:
    """Return a template for the first letters of any text that has none of these.

    A trigger cannot turn a match down, so what is the house's must not match at all.
    """
    options = []
    for letter in letters:
        rests = [text[1:] for text in beginnings if text[0] == letter]
        if all(rests):
            more = _any_opening_but(rests, f"{_LETTERS} ") if rests else ""
            options.append(letter + more)
    return f"({'|'.join(options)})"


def load_scripts(languages: Iterable[str]) -> dict[str, Script]:
    """Return the scripts of those languages that have one, in order. This blocks."""
    return {code: _load(code) for code in languages if code in host_languages()}


@cache
def host_languages() -> frozenset[str]:
    """Return the languages that the host speaks. This blocks."""
    return frozenset(path.stem for path in FOLDER.glob("*.toml"))


@cache
def _load(language: str) -> Script:
    text = (FOLDER / f"{language}.toml").read_text(encoding="utf-8")
    return Script(language, tomllib.loads(text))
