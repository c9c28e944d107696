"""Content packs: the pictures, and the rooms and chunks that levels are made of."""

import contextlib
import functools
import os
import re
from pathlib import Path
from typing import Any

from whipcrack import _checks, _native, _sealed
from whipcrack._checks import FilePath
from whipcrack._native import BadInputError
from whipcrack.observations import Pixels

_MOST_RENDERERS = 8


class Pack:
    """A loaded pack, which any number of games and environments may share."""

    def __init__(self, source: FilePath = "builtin") -> None:
        """Loads `"builtin"`, a pack's folder, or the pack that `whipcrack import` installed under that name."""
        self._load(_native.find_pack(_checks.file_path("pack", source)), None)

    @property
    def name(self) -> str:
        return self._native.name

    @property
    def hash(self) -> int:
        """Covers all that affects play. Replays and pickles name their pack by it."""
        return self._native.hash

    @property
    def folder(self) -> Path | None:
        """None for the built-in pack."""
        return None if self._folder is None else Path(os.fsdecode(self._folder))

    def __repr__(self) -> str:
        return f"<whipcrack.Pack {self.name} {self.hash:016x}>"

    def __copy__(self) -> "Pack":
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> "Pack":
        return self

    def __getstate__(self) -> bytes:
        return _sealed.seal("Pack", self._stored())

    def __setstate__(self, state: bytes) -> None:
        self.__dict__.update(_from_stored(_sealed.unseal("Pack", state)).__dict__)

    def _load(self, folder: bytes | None, release: int | None) -> None:
        self._native = _native.load_pack(folder, release)
        self._folder = None if folder is None else os.path.abspath(folder)
        self._renderers: dict[tuple[int, int], _native.Renderer] = {}

    def _stored(self) -> dict[str, Any]:
        return {"name": self.name, "hash": self.hash, "folder": self._folder and os.fsdecode(self._folder)}

    def _draw(self, game: _native.Game, picture: Pixels) -> Pixels:
        self._renderer((picture.shape[1], picture.shape[0])).draw(game, picture)
        return picture

    def _renderer(self, size: tuple[int, int]) -> _native.Renderer:
        renderer = self._renderers.get(size)
        if renderer is None:
            if len(self._renderers) >= _MOST_RENDERERS:
                self._renderers.clear()
            renderer = self._renderers[size] = _native.Renderer(self._native, *size)
        return renderer


@functools.cache
def _builtin() -> Pack:
    return Pack()


def _opened(pack: Pack | FilePath) -> Pack:
    if isinstance(pack, Pack):
        return pack
    if isinstance(pack, str) and re.fullmatch("builtin@[0-9a-f]{16}", pack):
        return _with_hash("builtin", int(pack.partition("@")[2], 16), None)
    return _builtin() if isinstance(pack, str) and pack == "builtin" else Pack(pack)


def _release_with_hash(folder: bytes | None, wanted: int) -> Pack | None:
    """A folder that lacks some rules takes them from the built-in pack, so each release of that is tried under it."""
    if folder is None and _builtin().hash == wanted:
        return _builtin()
    releases: list[int | None] = [] if folder is None else [None]
    releases += [release for release in _native.released_hashes() if folder is not None or release == wanted]
    for release in releases:
        pack = Pack.__new__(Pack)
        pack._load(folder, release)
        if pack.hash == wanted:
            return pack
    return None


@functools.lru_cache(maxsize=4)
def _with_hash(name: str, wanted: int, likely_folder: bytes | None) -> Pack:
    for folder in dict.fromkeys([likely_folder, *_native.installed_packs()]):
        # One broken or missing pack must not hide the others.
        with contextlib.suppress(BadInputError):
            if pack := _release_with_hash(folder, wanted):
                return pack
    looked = f"in {os.fsdecode(likely_folder)} or " if likely_folder else ""
    raise BadInputError(f"it needs the pack {name!r} ({wanted:016x}), which is not {looked}among the installed packs")


def _from_stored(stored: dict[str, Any]) -> Pack:
    try:
        return _with_hash(stored["name"], stored["hash"], stored["folder"] and os.fsencode(stored["folder"]))
    except BadInputError as error:
        raise BadInputError(f"the pickle: {error}") from None
