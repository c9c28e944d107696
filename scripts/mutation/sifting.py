"""Finds which of many changes a scene notices, in few plays."""

from collections.abc import Callable, Iterator, Sequence


def suspects(
    group: Sequence[int], fails: Callable[[Sequence[int]], bool], known_to_fail: bool = False
) -> Iterator[int]:
    """Halves a group that fails, down to single numbers. The caller must still try each of those alone."""
    if len(group) == 1:
        yield group[0]
    elif group and (known_to_fail or fails(group)):
        first, second = group[: len(group) // 2], group[len(group) // 2 :]
        first_fails = fails(first)
        if first_fails:
            yield from suspects(first, fails, known_to_fail=True)
        yield from suspects(second, fails, known_to_fail=not first_fails)


def lanes(indices: Sequence[int], count: int) -> list[list[int]]:
    """Parts neighbours, whose changes could undo each other: a box's two sides, or two timers of one monster."""
    return [[index for index in indices if index % count == lane] for lane in range(count)]
