"""The engine's own tables, as `whipcrack facts` prints them."""

from functools import cached_property
from typing import Any

from .problems import unknown
from .program import Program


def look_up(table: dict[str, Any], what: str, name: str) -> Any:
    if name not in table:
        raise unknown(what, name, table)
    return table[name]


class Facts:
    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def _all(self) -> Any:
        return self._program.facts()

    @property
    def kinds(self) -> dict[str, dict[str, Any]]:
        return dict(self._all["kinds"])

    @property
    def attacks(self) -> list[str]:
        return list(self._all["attacks"]["columns"])

    @property
    def targets(self) -> list[str]:
        return list(self._all["attacks"]["rows"])

    def kind(self, name: str) -> dict[str, Any]:
        return dict(look_up(self._all["kinds"], "kind", name))

    def field(self, kind: str, name: str) -> Any:
        return look_up(self.kind(kind), f"fact of {kind} named", name)

    def name(self, kind: str) -> str:
        """What players call it."""
        return str(self.field(kind, "name"))

    def sprite(self, name: str) -> dict[str, Any]:
        return dict(look_up(self._all["sprites"], "sprite", name))

    def table(self, name: str) -> tuple[list[str], list[list[Any]]]:
        table = look_up(self._all["tables"], "table", name)
        return table["columns"], table["rows"]

    def attacks_on(self, kind: str) -> dict[str, Any]:
        return dict(zip(self.attacks, look_up(self._all["attacks"]["rows"], "target of attacks", kind), strict=True))

    def results_of(self, attack: str) -> dict[str, Any]:
        return {kind: look_up(self.attacks_on(kind), "attack", attack) for kind in self.targets}

    def hurt_by(self, attack: str) -> list[str]:
        if attack not in self.attacks:
            raise unknown("attack", attack, self.attacks)
        return [name for name, kind in self.kinds.items() if attack in kind.get("hurt_by", ())]
