"""Finds the built-in packs and the household's own. Every method blocks."""

from dataclasses import dataclass
from functools import lru_cache
import json
from pathlib import Path
import re

from ..game import GRID_SIZE, Card, RefusedError
from .reader import MAX_PACK_BYTES, PackFile, Problem, read_pack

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
_PACK_NAME = re.compile(r"\w[\w '-]{0,39}")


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


class Library:
    """The packs on disk. Own ones are read on each call, so edits need no restart."""

    def __init__(self, own_folder: Path) -> None:
        self._folder = own_folder

    def shelf(self) -> Shelf:
        """List the packs. An own pack hides a built-in one of the same id."""
        packs, problems = _catalog(), []
        own_files = self._own_files()
        for pack_id, (path, *twins) in own_files.items():
            pack = _read(path)
            problems += pack.problems
            problems += [
                Problem(twin.name, None, RefusedError("pack_exists", pack=pack_id))
                for twin in twins
            ]
            if pack.cards:
                packs[pack_id] = _own_info(pack_id, pack)
        problems += [
            Problem(path.name, None, RefusedError("pack_not_text"))
            for path in self._files(_DOCUMENT_ENDINGS)
            if path.stem not in own_files
        ]
        return Shelf(packs, problems)

    def open(self, pack_id: str) -> tuple[PackInfo, tuple[Card, ...]]:
        """Return a pack and its cards, in the file's order."""
        if paths := self._own_files().get(pack_id):
            pack = _read(paths[0])
            if not pack.cards:
                raise pack.problems[-1].error
            return _own_info(pack_id, pack), pack.cards
        if (info := _catalog().get(pack_id)) is None:
            raise RefusedError("unknown_pack", pack=pack_id)
        return info, _built_in_cards(pack_id)

    def save(self, name: str, text: str, language: str | None, replace: bool) -> None:
        """Keep pasted words as an own pack, if they can be played."""
        if not _PACK_NAME.fullmatch(name):
            raise RefusedError("bad_pack_name")
        existing = self._own_files().get(name)
        if existing and not replace:
            raise RefusedError("pack_exists", pack=name)
        # Last, so that reported line numbers match the pasted text.
        text += f"\n# language: {language}\n" if language else ""
        # With the mark in front, Excel opens the file as UTF-8.
        data = text.encode("utf-8-sig", errors="replace")
        if not (pack := read_pack(name, data)).cards:
            raise pack.problems[-1].error
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / f".{name}.draft"
        draft.write_bytes(data)
        draft.replace(existing[0] if existing else self._folder / f"{name}.csv")

    def delete(self, pack_id: str) -> None:
        """Delete an own pack."""
        if not (paths := self._own_files().get(pack_id)):
            raise RefusedError("unknown_pack", pack=pack_id)
        paths[0].unlink()

    def _own_files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for path in self._files(_ENDINGS):
            files.setdefault(path.stem, []).append(path)
        return files

    def _files(self, endings: set[str]) -> list[Path]:
        # macOS and Office leave files of their own, which begin with "." and "~".
        return sorted(
            path
            for path in self._folder.glob("[!.~]*")
            if path.suffix.lower() in endings and path.is_file()
        )


def _catalog() -> dict[str, PackInfo]:
    rows = json.loads((_BUILT_IN / "catalog.json").read_bytes())
    return {row["id"]: PackInfo(**row) for row in rows}


def _own_info(pack_id: str, pack: PackFile) -> PackInfo:
    return PackInfo(pack_id, pack_id, pack.language, len(pack.cards), own=True)


def _read(path: Path) -> PackFile:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PACK_BYTES + 1)
    except OSError as err:
        error = RefusedError("pack_unreadable", cause=err.strerror)
        return PackFile(problems=[Problem(path.name, None, error)])
    return read_pack(path.name, data)


# Parsing is most of a deal's work, and an evening's games share one pack.
@lru_cache(maxsize=1)
def _built_in_cards(pack_id: str) -> tuple[Card, ...]:
    return _read(_BUILT_IN / f"{pack_id}.csv").cards
