"""Files kept between builds, each named by a hash of all that it was made from."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

DIGEST_LENGTH = 24


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:DIGEST_LENGTH]


def digest_of_folder(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return digest(*(digest(path.relative_to(folder).as_posix(), path.read_bytes()) for path in files))


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        folder.touch()

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A folder to make things in, so that an interrupted or parallel build never sees half a file."""
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            yield Path(name)

    def get(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            with self.scratch() as scratch:
                make(scratch / name)
                if not path.exists():
                    (scratch / name).replace(path)
        return path

    def text(self, name: str, make: Callable[[], str]) -> str:
        return self.get(name, lambda path: path.write_text(make(), "utf-8")).read_text("utf-8")


def keep_newest(parent: Path, count: int) -> None:
    """Each build of the program starts a cache of its own, so old ones must go."""
    caches = parent.glob("[0-9a-f]" * DIGEST_LENGTH)
    for folder in sorted(caches, key=lambda path: path.stat().st_mtime, reverse=True)[count:]:
        shutil.rmtree(folder, ignore_errors=True)
