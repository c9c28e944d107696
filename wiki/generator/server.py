"""Serves the site to this machine only, and draws any map that the level viewer asks for."""

import contextlib
import re
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .problems import WikiError
from .program import Program

MAP_URL = re.compile(r"/maps/([0-9]{1,2})-(-?[0-9]{1,10})\.png")


def open_server(site: Path, port: int, program: Program) -> ThreadingHTTPServer:
    class Handler(SimpleHTTPRequestHandler):
        extensions_map = dict.fromkeys((".md", ".txt"), "text/plain; charset=utf-8") | {".wasm": "application/wasm"}

        def __init__(self, *arguments: Any) -> None:
            with contextlib.suppress(ConnectionError):  # A browser drops what it no longer needs.
                super().__init__(*arguments, directory=str(site))

        def translate_path(self, path: str) -> str:
            if wanted := MAP_URL.fullmatch(path):
                with contextlib.suppress(WikiError):  # No such level or seed, so not found.
                    return str(program.level_map(int(wanted[1]), int(wanted[2])))
            return super().translate_path(path)

        def log_message(self, format: str, *arguments: Any) -> None:
            pass

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        raise WikiError(f"cannot serve on port {port}: {error.strerror}; give another --port") from error
