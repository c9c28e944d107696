"""The whole build. It stops at the first stage that finds a problem, and then leaves the last good site alone."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .article_sheets import ArticleSheets
from .articles import Article, expand
from .cache import keep_newest
from .pages import CATEGORIES
from .problems import WikiError
from .proof_sheets import ProofSheets
from .publish import menu_entry, publish
from .rules import check_coverage, check_page
from .wiki import Wiki

CACHES_KEPT = 3
SITE_MARK = ".wiki"  # It names what the build put in the folder. The rest is the user's.


def expand_all(wiki: Wiki) -> list[Article]:
    return [article for page in wiki.pages.values() if (article := expand(wiki, page))]


def draw(wiki: Wiki, articles: Sequence[Article], say: Callable[[str], None]) -> None:
    clips = sorted({name for article in articles for name in article.macros.uses.clips})
    stills = sorted({article.still for article in articles if article.still})
    say(f"drawing {len(clips)} clips")
    wiki.media.draw_clips([wiki.scenes[name] for name in clips])
    wiki.media.draw_stills([wiki.scenes[name] for name in stills])
    wiki.media.add_replays(wiki.scenes.played.values())
    if any(article.macros.uses.maps for article in articles):
        say("drawing the level viewer's maps")
        wiki.media.draw_maps()


def menu_of(wiki: Wiki, written: ArticleSheets) -> list[Any]:
    menu: list[Any] = [menu_entry("Home", "index")]
    for name, cards in written.categories.items():
        entries = [menu_entry(card.page.title, card.page.address) for card in cards]
        menu.append({CATEGORIES[name].title: [f"{name}/index.md", *entries]})
    others = [page for page in wiki.pages.values() if not page.category and page.slug != "index"]
    return menu + [menu_entry(page.title, page.address) for page in others]


def put_in_place(fresh: Path, site: Path, discarded: Path) -> None:
    site.mkdir(exist_ok=True)
    discarded.mkdir()
    mark = site / SITE_MARK
    made = {entry.name for entry in fresh.iterdir()}
    ours = made | set(mark.read_text("utf-8").splitlines() if mark.exists() else ())
    for entry in list(site.iterdir()):
        if entry.name in ours:
            entry.rename(discarded / entry.name)
    mark.write_text("".join(f"{name}\n" for name in sorted(made)), "utf-8")
    for name in made:
        (fresh / name).rename(site / name)


def build_site(wiki: Wiki, site: Path, say: Callable[[str], None]) -> None:
    if site.exists() and not (site / SITE_MARK).exists() and any(site.iterdir()):
        raise WikiError(f"{site} holds files that are not the wiki's; move them, or give another --out")
    keep_newest(wiki.program.cache.folder.parent, CACHES_KEPT)

    say(f"playing {len(wiki.scenes.paths)} scenes")
    wiki.scenes.play(wiki.scenes.paths)
    articles = expand_all(wiki)
    for article in articles:
        check_page(wiki, article)
    check_coverage(wiki, articles)
    if wiki.problems.found:
        return

    draw(wiki, articles, say)
    articles = expand_all(wiki)  # Now that the clips have sizes.
    written = ArticleSheets(wiki, articles)
    if wiki.problems.found:
        return

    say("writing the site")
    with tempfile.TemporaryDirectory(dir=site.parent) as scratch:
        fresh = Path(scratch, "new")
        publish([*written, *ProofSheets(wiki, articles)], menu_of(wiki, written), fresh)
        wiki.media.copy_to(fresh)
        if wiki.game:
            shutil.copytree(wiki.game, fresh / "play")
        put_in_place(fresh, site, Path(scratch, "old"))
