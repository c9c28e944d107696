"""The command line."""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path

from .check import check_pages
from .problems import Problem, WikiError
from .program import Program
from .templates import WIKI_FOLDER
from .wiki import Wiki


def parse(arguments: Sequence[str], project: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./run wiki",
        description="Plays every scene and builds the wiki. docs/wiki.md says how to write a page.",
        epilog="Exits with 1 if a page or scene is wrong, and with 2 if the build could not be tried.",
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--serve", action="store_true", help="then serve the site on localhost")
    action.add_argument("--check", nargs="+", type=Path, metavar="PAGE.md", help="only check these pages")
    parser.add_argument("--port", type=int, default=8000, help="the port to serve on (default 8000; 0 for any)")
    parser.add_argument("--pack", default="builtin", help="a pack's folder or installed name (default builtin)")
    parser.add_argument(
        "--out", type=Path, default=project / "build/wiki", metavar="DIR", help="make site/ and cache/ in this folder"
    )
    parser.add_argument(
        "--program", type=Path, default=project / "build/release/whipcrack", metavar="FILE", help="ask this whipcrack"
    )
    parser.add_argument(
        "--game", type=Path, default=project / "build/web/site", metavar="DIR", help="play scenes with this web build"
    )
    parser.add_argument("--no-game", action="store_true", help="leave out the web build, and 'Play this scene'")
    options = parser.parse_args(arguments)
    if not 0 <= options.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    return options


def say(words: str) -> None:
    print(f"wiki: {words}", file=sys.stderr, flush=True)


def report(problems: Sequence[Problem]) -> int:
    for problem in sorted(problems, key=lambda each: (each.file, each.line)):
        print(problem, file=sys.stderr)
    if problems:
        say(f"{len(problems)} problem{'s' if len(problems) > 1 else ''}")
    return 1 if problems else 0


def check(wiki: Wiki, pages: Sequence[Path]) -> int:
    problems = check_pages(wiki, pages)
    for problem in problems:
        if problem.awaits_page:
            print(f"{problem} (a note: only the full build needs that page)", file=sys.stderr)
    status = report([problem for problem in problems if not problem.awaits_page])
    if status == 0:
        say("the pages pass")
    return status


def game_for(options: argparse.Namespace) -> Path | None:
    if options.no_game or options.check:
        return None
    if options.pack != "builtin":
        say("the clips will have no 'Play this scene', as the web build holds only the built-in pack")
    elif not (options.game / "wiki.js").is_file():
        say(f"the clips will have no 'Play this scene', as {options.game} holds no web build")
    else:
        return Path(options.game)
    return None


def build(wiki: Wiki, options: argparse.Namespace) -> int:
    # MkDocs is slow to load, and --check does without it.
    from .server import open_server
    from .site import build_site

    site = options.out.resolve() / "site"
    build_site(wiki, site, say)
    if wiki.problems.found:
        return report(wiki.problems.found)
    say(f"built {len(wiki.pages)} pages on {len(wiki.scenes.played)} scenes: {site / 'index.html'}")
    if options.serve:
        with open_server(site, options.port, wiki.program) as server, contextlib.suppress(KeyboardInterrupt):
            say(f"serving on http://127.0.0.1:{server.server_port}/ until Ctrl-C")
            server.serve_forever()
    return 0


def main(arguments: Sequence[str], project: Path = WIKI_FOLDER.parent) -> int:
    options = parse(arguments, project)
    try:
        program = Program(options.program, options.pack, options.out.resolve() / "cache/programs")
        wiki = Wiki(project, program, game_for(options))
        return check(wiki, options.check) if options.check else build(wiki, options)
    except (WikiError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
