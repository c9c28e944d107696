import os
import subprocess

import pytest


class Display:
    """A virtual screen, and the one game window on it."""

    def __init__(self, name):
        self.variables = {"DISPLAY": name, "SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *arguments):
        done = subprocess.run(["xdotool", *arguments], env=os.environ | self.variables, capture_output=True, text=True)
        return done.stdout.split()

    def focus_game(self):
        windows = self.xdotool("search", "--onlyvisible", "--name", "^Whipcrack$")
        for window in windows:
            self.xdotool("windowfocus", window)
        return bool(windows)

    def press(self, key):
        self.xdotool("keydown", key, "sleep", "0.1", "keyup", key, "sleep", "0.1")


@pytest.fixture(scope="session")
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield Display(":" + server.stdout.readline().strip())
        server.terminate()


class Wine:
    """A new Windows, with no Mono or Gecko to fetch and no menus to put on the host."""

    def __init__(self, prefix, display):
        self.prefix = prefix
        self.variables = os.environ | display.variables
        self.variables |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        self.variables["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
        self.variables.pop("WHIPCRACK_DATA_DIR", None)

    def quietly(self, *command):
        subprocess.run(command, env=self.variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)

    def user_folder(self, name):
        (folder,) = self.prefix.glob(f"drive_c/users/*/{name}")
        return folder


@pytest.fixture(scope="session")
def wine(tmp_path_factory, display):
    windows = Wine(tmp_path_factory.mktemp("wine"), display)
    # A server that stays up spares each run the start of Windows.
    windows.quietly("wineserver", "--persistent")
    windows.quietly("wine", "wineboot", "--init")
    yield windows
    windows.quietly("wineserver", "--kill")
