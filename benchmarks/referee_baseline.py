"""The best judge that libraries offer: simplemma or word_forms, with markup stripped.

Needs `pip install simplemma nltk inflect`, `pip install --no-deps word_forms` (it pins
a very old inflect) and Debian's wordnet-base. Nothing is downloaded.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from importlib import import_module
import os
from pathlib import Path
import re
import shutil
from tempfile import TemporaryDirectory
import unicodedata

type Judge = Callable[[str, str], bool]

_WORDNET = Path("/usr/share/wordnet")
_LEXICOGRAPHER_FILES = 45


@contextmanager
def staged_wordnet() -> Iterator[dict[str, str]]:
    """Lay WordNet out as nltk expects, and yield an environment that points to it."""
    with TemporaryDirectory() as root:
        target = Path(root, "corpora", "wordnet")
        shutil.copytree(_WORDNET, target, ignore_dangling_symlinks=True)
        # Debian leaves these two out.
        (target / "index.sense").touch()
        names = (f"{index:02} f{index} 0\n" for index in range(_LEXICOGRAPHER_FILES))
        (target / "lexnames").write_text("".join(names))
        yield {**os.environ, "NLTK_DATA": root}


def load_baseline() -> Judge:
    """Import the libraries, which is part of what they cost, and return the judge."""
    # Fails here if WordNet is missing, before word_forms would try a download.
    import_module("nltk.corpus").wordnet.ensure_loaded()
    lemmatize = import_module("simplemma").lemmatize
    get_word_forms = import_module("word_forms.word_forms").get_word_forms

    @cache
    def lemmas(word: str) -> set[str]:
        return {word, lemmatize(word, lang="en").lower()}

    @cache
    def forms(word: str) -> set[str]:
        return set().union(*get_word_forms(word).values())

    def same(wanted: str, said: str) -> bool:
        return not lemmas(wanted).isdisjoint(lemmas(said)) or said in forms(wanted)

    return partial(_says, same)


def _says(same: Callable[[str, str], bool], word: str, answer: str) -> bool:
    """Find the card in the answer, wherever its spaces and hyphens fall."""
    answer = re.sub(r"(?s)<(think|thinking)>.*?</\1>", " ", answer)
    answer = re.sub(r"<[^>]*>|\]\([^)]*\)|https?://\S+", " ", answer)
    card, said = _words(word), _words(answer)
    joined, size = "".join(card), len(card)
    return any(
        (index + size <= len(said) and all(map(same, card, said[index:], strict=False)))
        or (size > 1 and same(joined, token))
        or "".join(said[index : index + 2]) == joined
        for index, token in enumerate(said)
    )


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", text.casefold())
    text = "".join(c for c in text if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub(r"(?<=\w)['’]s\b|\u02bb", "", text))
