"""A plain static host for a copy of a site, with probe.js in each of its pages."""

import contextlib
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
used_ports = set()


def probed_copy(site, place, before=""):
    """`before` is more script, to run ahead of the page's own."""
    shutil.copytree(site, place, dirs_exist_ok=True)
    (place / "probe.js").write_text(PROBE + before, "utf-8")
    for page in place.rglob("*.html"):
        script = f'<script src="{Path(os.path.relpath(place / "probe.js", page.parent)).as_posix()}"></script>'
        page.write_text(page.read_text("utf-8").replace("<title>", f"{script}<title>", 1), "utf-8")
    return place


class Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # So that only the service worker can keep a file.
        super().end_headers()

    def do_POST(self):
        self.server.uploads.append(self.path)
        self.send_error(405)

    do_PUT = do_POST

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def static_server(folder):
    """It is on a port that none has had before, so a browser has no storage for it."""
    while (
        server := ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
    ).server_port in used_ports:
        server.server_close()
    used_ports.add(server.server_port)
    server.uploads = []
    return server
