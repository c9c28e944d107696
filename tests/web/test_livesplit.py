"""The page drives a mock of LiveSplit's WebSocket server."""

import threading

import pytest
from websockets.sync.server import serve

SEED = "#v=1&seed=60&level=1"


@pytest.fixture
def heard():
    commands = []

    def listen(line):
        commands.append(line.request.path)
        commands.extend(line)

    with serve(listen, "127.0.0.1", 16834) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield commands


def test_it_connects_only_once_the_player_turns_that_on(heard, visit):
    tab = visit(SEED)
    tab.hold("z", 10)
    tab.menu("SPEEDRUNNING", "DRIVE LIVESPLIT")
    assert heard == []
    tab.press("Escape", "Escape", "F7")
    tab.hold("z", 10)
    tab.until(lambda: len(heard) > 6)
    assert heard[:5] == ["/livesplit", "reset", "starttimer", "initgametime", "pausegametime"]
    assert heard[5].startswith("setgametime 00:00:00.")
    assert heard[6] > heard[5]
