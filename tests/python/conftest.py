import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps the tests away from the packs that the user has installed."""
    monkeypatch.setenv("WHIPCRACK_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def level(tmp_path):
    """Writes a .lvl that is solid but for a far exit and the rows given, which start one tile from its corner."""

    def write(*rows, name="test", next_level="NONE"):
        inside = ["1" + row.replace(" ", "0").ljust(39, "1") for row in rows]
        grid = ["1" * 40, *inside, *["1" * 40] * (29 - len(rows)), "1" * 38 + "X1", "1" * 40]
        path = tmp_path / f"{name}.lvl"
        path.write_text("\n".join([*grid, "TEST", "CAVE", "4", "4", "4", next_level, "0", "0", ""]))
        return path

    return write
