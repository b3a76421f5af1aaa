"""Finds the built-in packs and the household's own. Every method blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
import json
from pathlib import Path
import re
from typing import NamedTuple
import unicodedata

from ..game import GRID_SIZE, Card, RefusedError
from .lines import MAX_PACK_BYTES, decode, visible
from .reader import PackFile, Problem, read_pack, read_text
from .settings import PackSettings, read_settings, with_settings, without_settings

_BUILT_IN = Path(__file__).parent / "data"
_ENDINGS = {".csv", ".txt"}
# Someone who puts one of these in the folder means it as a pack, and is told why not.
_DOCUMENT_ENDINGS = {
    ".doc",
    ".docx",
    ".numbers",
    ".ods",
    ".odt",
    ".rtf",
    ".xls",
    ".xlsx",
}
_PACK_NAME = re.compile(r"(?![.~])[^/\\\x00-\x1f]{1,40}")
# Python keeps the bytes of a file name that is not UTF-8 as halves of characters.
_AS_LATIN_1 = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}
_CONTROL = re.compile(r"[\x00-\x1f]")
_LINES_NAMED = 10


def stock_pack_id(kind: str, language: str) -> str:
    """Return the id of a language's "classic" or "children" pack."""
    return kind if language == "en" else f"{kind}-{language}"


@dataclass(frozen=True, slots=True)
class PackInfo:
    """A pack as it is listed. An own pack that names no language suits any."""

    id: str
    name: str
    language: str | None
    size: int
    own: bool = False

    @property
    def fixed(self) -> bool:
        """Whether the pack is one grid, to be laid out as written."""
        return self.size == GRID_SIZE


@dataclass(frozen=True, slots=True)
class Shelf:
    """Every playable pack by id, and what is wrong with the household's files."""

    packs: dict[str, PackInfo]
    problems: list[Problem]


class _Summary(NamedTuple):
    """What a listing needs of a file, kept for as long as the file stays the same."""

    digest: bytes
    size: int
    language: str | None
    problems: list[Problem]


class Library:
    """The packs on disk. Own ones are read on each call, so edits need no restart."""

    def __init__(self, own_folder: Path) -> None:
        self._folder = own_folder
        self._summaries: dict[Path, _Summary] = {}

    def shelf(self) -> Shelf:
        """List the packs. An own pack hides a built-in one of the same id."""
        packs, problems = _catalog(), []
        own_files = self._own_files()
        self._summaries = summaries = {
            path: self._summarise(path) for path, *_ in own_files.values()
        }
        for pack_id, (path, *twins) in own_files.items():
            _, size, language, found = summaries[path]
            problems += found
            problems += [
                _problem(twin, RefusedError("pack_exists", pack=pack_id))
                for twin in twins
            ]
            if size and pack_id in packs:
                problems.append(
                    _problem(path, RefusedError("pack_hides_built_in", pack=pack_id))
                )
            if size:
                packs[pack_id] = PackInfo(pack_id, pack_id, language, size, own=True)
        problems += [
            _problem(path, RefusedError("pack_not_text"))
            for path in self._files(_DOCUMENT_ENDINGS)
            if _pack_id(path) not in own_files
        ]
        return Shelf(packs, problems)

    def open(self, pack_id: str) -> tuple[PackInfo, Sequence[Card]]:
        """Return a pack and its cards, in the file's order."""
        if paths := self._own_files().get(pack_id):
            pack = _parse(_as_typed(paths[0].name), _read(paths[0]))
            if not pack.cards:
                raise _why_unplayable(pack)
            info = PackInfo(pack_id, pack_id, pack.language, len(pack.cards), own=True)
            return info, pack.cards
        if (built_in := _catalog().get(pack_id)) is None:
            raise RefusedError("unknown_pack", pack=pack_id)
        return built_in, _built_in_cards(pack_id)

    def source(self, pack_id: str) -> tuple[str, PackSettings]:
        """Return an own pack as it was typed, and how it is read."""
        text = decode(_read(self._own_file(pack_id)))
        return without_settings(text), read_settings(text)

    def save(
        self,
        name: str,
        text: str,
        language: str | None,
        replace: bool,
        column: int | None = None,
    ) -> None:
        """Keep pasted words as an own pack, if they can be played."""
        name = _as_typed(name)
        if not _PACK_NAME.fullmatch(name):
            raise RefusedError("bad_pack_name")
        existing = self._own_files().get(name)
        if (existing or name in _catalog()) and not replace:
            raise RefusedError("pack_exists", pack=name)
        path = existing[0] if existing else self._folder / f"{name}.csv"
        # With the mark in front, Excel opens the file as UTF-8.
        data = with_settings(text, language, column).encode("utf-8-sig", "replace")
        if not (pack := _parse(_as_typed(path.name), data)).cards:
            lines = [str(problem.line) for problem in pack.problems if problem.left_out]
            if lines:
                raise RefusedError(
                    "pack_too_many_left_out",
                    count=len(pack.found),
                    lines=", ".join(lines[:_LINES_NAMED]),
                )
            raise _why_unplayable(pack)
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / f".{name}.draft"
        draft.write_bytes(data)
        draft.replace(path)

    def delete(self, pack_id: str) -> None:
        """Delete an own pack."""
        self._own_file(pack_id).unlink()

    def _summarise(self, path: Path) -> _Summary:
        name = _as_typed(path.name)
        try:
            data = _read(path)
        except RefusedError as err:
            return _Summary(b"", 0, None, [Problem(name, None, err)])
        digest = blake2b(data).digest()
        if (known := self._summaries.get(path)) and known.digest == digest:
            return known
        pack = _parse(name, data)
        return _Summary(digest, len(pack.cards), pack.language, pack.problems)

    def _own_file(self, pack_id: str) -> Path:
        if not (paths := self._own_files().get(pack_id)):
            raise RefusedError("unknown_pack", pack=pack_id)
        return paths[0]

    def _own_files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for path in self._files(_ENDINGS):
            files.setdefault(_pack_id(path), []).append(path)
        return files

    def _files(self, endings: set[str]) -> list[Path]:
        # macOS and Office leave files of their own, which begin with "." and "~".
        return sorted(
            path
            for path in self._folder.glob("[!.~]*")
            if path.suffix.lower().rstrip() in endings and path.is_file()
        )


def _as_typed(name: str) -> str:
    """Return a file's name as a command would receive it."""
    name = visible(_CONTROL.sub(" ", name.translate(_AS_LATIN_1)))
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _pack_id(path: Path) -> str:
    return _as_typed(path.stem) or _as_typed(path.name)


def _problem(path: Path, error: RefusedError) -> Problem:
    return Problem(_as_typed(path.name), None, error)


def _why_unplayable(pack: PackFile) -> RefusedError:
    # A copy, since an error that is raised keeps its traceback and the pack is cached.
    error = pack.problems[-1].error
    return RefusedError(error.key, **error.details)


def _catalog() -> dict[str, PackInfo]:
    rows = json.loads((_BUILT_IN / "catalog.json").read_bytes())
    return {row["id"]: PackInfo(**row) for row in rows}


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_PACK_BYTES + 1)
    except OSError as err:
        raise RefusedError("pack_unreadable", cause=err.strerror) from None


# Parsing is most of a deal's work, and an evening's games share one pack.
_parse = lru_cache(maxsize=1)(read_pack)


@lru_cache(maxsize=1)
def _built_in_cards(pack_id: str) -> tuple[Card, ...]:
    name = f"{pack_id}.csv"
    return tuple(read_text(name, (_BUILT_IN / name).read_text("utf-8")).cards)
