"""The site's pictures, clips and replays."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from .problems import Problems, WikiError
from .program import Program, in_parallel
from .scenes import Scene

LEVELS = range(1, 17)
SEEDS = range(1, 5)


@dataclass(frozen=True)
class Picture:
    url: str  # From the site's root.
    width: int
    height: int

    @property
    def is_sprite(self) -> bool:
        return self.url.startswith("sprites/")

    def scale_within(self, width: int, height: int, most: int = 4) -> int:
        """A whole number, so that all pixels are the same size."""
        return max(1, min(most, width // self.width, height // self.height))


class Media:
    def __init__(self, program: Program, problems: Problems) -> None:
        self._program = program
        self._problems = problems
        self._files: dict[str, Path] = {}
        self.clips: dict[str, Picture] = {}
        self.stills: dict[str, Picture] = {}

    def _add(self, url: str, file: Path) -> Picture:
        try:
            with Image.open(file) as image:
                picture = Picture(url, *image.size)
        except OSError as error:
            raise WikiError(f"what was drawn for {url} is not a picture") from error
        self._files[url] = file
        return picture

    def _draw(self, scenes: Sequence[Scene], draw: Callable[[Path], Path], into: dict[str, Picture]) -> None:
        def one(scene: Scene) -> None:
            try:
                file = draw(scene.path)
                into[scene.name] = self._add(f"scenes/{scene.name}{file.suffix}", file)
            except WikiError as error:
                self._problems.add(scene.path, f"the scene has no clip: {error}")

        in_parallel(one, scenes)

    def draw_clips(self, scenes: Sequence[Scene]) -> None:
        self._draw(scenes, self._program.clip, self.clips)

    def draw_stills(self, scenes: Sequence[Scene]) -> None:
        self._draw(scenes, self._program.still, self.stills)

    def add_replays(self, scenes: Iterable[Scene]) -> None:
        self._files |= {f"replays/{it.name}.txt": self._program.replay(it.path) for it in scenes if it.has_replay}

    def draw_maps(self) -> None:
        def one(job: tuple[int, int]) -> None:
            self._add(map_url(*job), self._program.level_map(*job))

        in_parallel(one, [(level, seed) for level in LEVELS for seed in SEEDS])

    def sprite(self, sprite: dict[str, Any]) -> Picture:
        """The first frame, without its clear margins."""
        name, (width, height) = sprite["name"], sprite["size"]

        def cut(out: Path) -> None:
            sheet = self._program.pack_folder / "sprites" / f"{name}.png"
            if not sheet.is_file():
                raise WikiError(f"the pack has no picture {name}")
            with Image.open(sheet) as image:
                frame = image.convert("RGBA").crop((0, 0, width, height))
            frame.crop(frame.getbbox()).save(out)

        return self._add(f"sprites/{name}.png", self._program.cache.get(f"{name}.png", cut))

    def copy_to(self, site: Path) -> None:
        for url, file in self._files.items():
            (site / url).parent.mkdir(exist_ok=True)
            shutil.copyfile(file, site / url)


def map_url(level: int, seed: int) -> str:
    return f"maps/{level}-{seed}.png"
