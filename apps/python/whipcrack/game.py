"""The game itself, a frame at a time, with no episodes or rewards."""

import contextlib
import os
import warnings
from typing import Any, NamedTuple

from whipcrack import _checks, _info, _native, _opening, _sealed, packs
from whipcrack._checks import FilePath
from whipcrack._native import BadInputError
from whipcrack._opening import StartWith
from whipcrack.actions import Button, _held
from whipcrack.observations import Pixels, Symbols, _blank_pixels, _blank_symbols
from whipcrack.packs import Pack


class Status(NamedTuple):
    """How a run stands. Places are in the room's pixels, with y growing downwards."""

    room: str
    level: int
    position: tuple[float, float] | None
    """The player's middle, or None in a room with no player."""
    view: tuple[int, int]
    """The screen's top left corner."""
    life: int
    bombs: int
    ropes: int
    money: int
    kills: int
    damsels: int
    dark: bool
    dead: bool
    exiting: bool
    """The player has entered a level's door, and the next room has not loaded yet."""
    quit: bool
    overflowed: bool
    """The next frame could not be played as the original plays it, so the run has stopped."""


class Entity(NamedTuple):
    """A thing in the room as it truly is, whether or not the player can see it."""

    kind: str
    id: int
    """The same on every frame, and never used again in the run. Terrain has 0, as has a spark or the like once it
    has slept."""
    x: float
    y: float
    vx: float
    vy: float
    hit_points: int
    sprite: str
    awake: bool
    """What is far from the view sleeps, and does not move."""


class Game:
    """One run. It remembers its input, so that it can always be saved as a replay."""

    def __init__(
        self, seed: int = 0, level: int = 1, *, pack: Pack | FilePath = "builtin", start_with: StartWith | None = None
    ) -> None:
        """Starts a generated level, 1 to 16, with darkness and lakes at the real game's odds."""
        seed, level = _checks.game_seed(seed), _checks.level_number(level)
        self._pack = packs._opened(pack)
        self._game = _native.Game.start(_opening.opening(self._pack, None, _opening.set_lines(start_with)), seed, level)

    @classmethod
    def from_level(
        cls, path: FilePath, seed: int = 0, *, pack: Pack | FilePath = "builtin", start_with: StartWith | None = None
    ) -> "Game":
        """Starts a `.lvl` file. The levels that its doors lead to are read with it."""
        pack = packs._opened(pack)
        opening = _opening.opening(pack, _opening.read_level("path", path), _opening.set_lines(start_with))
        return cls._of(_native.Game.start(opening, _checks.game_seed(seed), 1), pack)

    @classmethod
    def from_replay(cls, path: FilePath, frames: int | None = None, *, pack: Pack | FilePath | None = None) -> "Game":
        """Plays a replay to its end, or its first `frames`. By default it finds the pack that the replay names."""
        replay = _native.read_replay(_checks.file_path("path", path))
        frames = replay.frames if frames is None else _checks.whole("frames", frames, 0, replay.frames)
        pack = _pack_for(replay, os.fsdecode(path), pack)
        try:
            return cls._of(_native.Game.from_replay(pack._native, replay, frames), pack)
        except BadInputError as error:
            raise BadInputError(f"{os.fsdecode(path)}: {error}") from None

    def step(self, buttons: Button | int = Button.NONE, frames: int = 1, *, reroll: int | None = None) -> None:
        """Holds just these buttons for some frames. One that was held before stays down, and is not pressed anew.

        With `reroll`, chance goes another way from the first of them on, which that number alone decides.
        """
        held, seed = _held("buttons", buttons), None if reroll is None else _checks.game_seed(reroll, "reroll")
        self._game.hold(held, _checks.whole("frames", frames, 0 if seed is None else 1, _checks.MOST_FRAMES), seed)

    def copy(self) -> "Game":
        return self._of(self._game.copy(), self._pack)

    def restore(self, other: "Game") -> None:
        """Makes this game a copy of another. If this one has been played, that needs no new memory."""
        if not isinstance(other, Game):
            raise TypeError(f"restore takes a Game, not {other!r}")
        self._game.restore(other._game)
        self._pack = other._pack

    @property
    def frames(self) -> int:
        """How many have been played. There are 30 to the second."""
        return self._game.frames_played

    @property
    def seed(self) -> int:
        return self._game.seed

    @property
    def pack(self) -> Pack:
        return self._pack

    @property
    def milliseconds(self) -> int:
        """The game's own clock, which counts 30 to the frame and stops between levels."""
        return self._game.milliseconds()

    @property
    def status(self) -> Status:
        return Status._make(self._game.status())

    def entities(self, *, terrain: bool = False) -> list[Entity]:
        """All that has a picture, anywhere in the room. `terrain` adds the blocks and water that never move."""
        return list(map(Entity._make, self._game.entities(_checks.flag("terrain", terrain))))

    def buttons(self) -> list[Button]:
        """What was held on each frame so far."""
        return list(map(Button, _native.buttons_of(self._game)))

    def achievements(self, first_frame: int = 0) -> list[str]:
        """Those of `ACHIEVEMENTS` that an episode would have earned from that frame on. It plays the run again."""
        feats = _native.achievements_in(self._game, _checks.whole("first_frame", first_frame, 0, self.frames))
        return _info.achievement_names(_info.achievement_flags(feats))

    def observe(self) -> Symbols:
        """The symbolic observation. It is all zeros outside a level."""
        symbols = _blank_symbols()
        self._game.observe(symbols)
        return symbols

    def render(self, size: int | tuple[int, int] = _checks.FULL_SIZE) -> Pixels:
        """The screen as RGB, of shape (height, width, 3). `size` is (width, height), from 64x64 to 320x240."""
        return self._pack._draw(self._game, _blank_pixels(_checks.picture_size(size)))

    def digest(self) -> str:
        """The line that `whipcrack replay --digest` prints for this frame."""
        return self._game.digest()

    def save_replay(self, path: FilePath) -> None:
        """Writes the whole run so far. It replaces only a replay, and does so in one step."""
        self._game.save_replay(_checks.file_path("path", path))

    def __repr__(self) -> str:
        return f"<whipcrack.Game seed {self.seed}, level {self.status.level}, after {self.frames} frames>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __getstate__(self) -> bytes:
        return _sealed.seal("Game", {"pack": self._pack._stored(), **_stored_run(self._game)})

    def __setstate__(self, state: bytes) -> None:
        fields = _sealed.unseal("Game", state)
        self._pack = packs._from_stored(fields["pack"])
        run = _replay_of(fields)
        game = _native.Game.from_replay(self._pack._native, run, run.frames)
        _check_arrival(game, fields)
        self._game = game.copy()  # A copy is smaller.

    def _brought_to(self, pack: Pack) -> "Game":
        """The same run with `pack`, if that is another release of its own and it plays alike. Or else itself."""
        if pack.hash == self._pack.hash or pack.folder != self._pack.folder:
            return self
        run = _replay_of(_stored_run(self._game))
        again = Game._of(_native.Game.from_replay(pack._native, run, run.frames), pack)
        return again if again.digest() == self.digest() else self

    @classmethod
    def _of(cls, game: _native.Game, pack: Pack) -> "Game":
        made = cls.__new__(cls)
        made._game, made._pack = game, pack
        return made


def _stored_run(game: _native.Game) -> dict[str, str]:
    return {"snapshot": game.snapshot().decode("latin-1"), "digest": game.digest()}


def _replay_of(stored: dict[str, Any]) -> _native.Replay:
    return _native.parse_snapshot(stored["snapshot"].encode("latin-1"))


def _check_arrival(game: _native.Game, stored: dict[str, Any]) -> None:
    if game.digest() != stored["digest"]:
        raise BadInputError(f"the pickle's run no longer ends as it did: {stored['digest']!r}, now {game.digest()!r}")


def _check_is_by_buttons(start: Game, file: FilePath, frames: int) -> None:
    """Raises `BadInputError` unless an agent that held the replay's buttons would play so many frames as it does."""
    twin, end = start.copy(), Game.from_replay(file, frames, pack=start.pack)
    if end.status.quit:  # Closing the window takes a frame on which nothing moves.
        end = Game.from_replay(file, end.frames - 1, pack=start.pack)
    for held in end.buttons()[start.frames :]:
        twin.step(held)
    if twin.digest() != end.digest():
        raise BadInputError(
            f"{os.fsdecode(file)}: no agent can give some of its input, such as a pause, a flare or a tap in one frame"
        )


def _pack_for(replay: _native.Replay, file: str, chosen: Pack | FilePath | None) -> Pack:
    if chosen is not None:
        pack = packs._opened(chosen)
        if replay.stamp is None or replay.stamp[1] == pack.hash:
            return pack
        name, wanted = replay.stamp
        if released := packs._release_with_hash(pack._folder, wanted):
            return released
        warning = f"{file}: recorded with the pack {name!r} ({wanted:016x}) but played with {pack}, so it may differ"
        warnings.warn(warning, stacklevel=3)
        return pack
    if replay.stamp is None:
        pack = packs._builtin()
        # Not all of the spelunky.ai port's replays have its marks, but all start from the boot screen.
        if replay.boots:
            with contextlib.suppress(BadInputError):
                pack = packs._with_hash("original", _native.ORIGINAL_HASH, None)
        warnings.warn(f"{file}: the replay names no pack, so it plays with {pack.name!r}", stacklevel=3)
        return pack
    name, wanted = replay.stamp
    try:
        return packs._with_hash(name, wanted, None)
    except BadInputError as error:
        command = "import spelunky_1_1.zip" if wanted == _native.ORIGINAL_HASH else "pack use DIR"
        raise BadInputError(
            f"{file}: {error}. Install it with 'whipcrack {command}', or choose one with pack="
        ) from None
