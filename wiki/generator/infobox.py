"""A page's picture, and the rows of its infobox."""

from collections.abc import Callable
from typing import Any

from .articles import Article
from .damage import damage_rows
from .fragments import Fragment, code, join, link, money, shown, text
from .media import Picture
from .pages import CATEGORIES
from .problems import WikiError
from .wiki import Wiki

NOT_FOR_SALE = 999_999
FACT_ROWS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "hit_points": ("Hit points", shown),
    "price": ("Base price", money),
    "value": ("Value", money),
}


def picture_of(wiki: Wiki, article: Article) -> Picture | None:
    page = article.page
    if article.still:
        return wiki.media.stills.get(article.still)
    sprites = [page.picture, *(wiki.facts.kind(kind).get("sprite") for kind in page.kinds)]
    try:
        return next((wiki.media.sprite(wiki.facts.sprite(name)) for name in sprites if name), None)
    except WikiError as error:
        wiki.problems.add(page.path, f"picture: {error}")
        return None


def fact_row(wiki: Wiki, kinds: list[str], fact: str, form: Callable[[Any], str]) -> str:
    """One number if the kinds that have one agree, or else each with its name."""
    numbers = {wiki.facts.name(kind): wiki.facts.kind(kind).get(fact) for kind in kinds}
    values = {name: form(number) for name, number in numbers.items() if number and number != NOT_FOR_SALE}
    if len(set(values.values())) == 1:
        return next(iter(values.values()))
    return ", ".join(f"{value} ({name})" for name, value in values.items())


def rows_of(wiki: Wiki, article: Article) -> dict[str, Fragment]:
    page = article.page
    if not page.category:
        return {label: row.fragment for label, row in article.rows.items()}
    rows = {"Kind": link(text(CATEGORIES[page.category].singular), "index.html", "index.md")}
    for fact, (label, form) in FACT_ROWS.items():
        page_gives_it = any(f'"{fact}")' in row for row in page.infobox.values())
        if not page_gives_it and (words := fact_row(wiki, page.kinds, fact, form)):
            rows[label] = text(words)
    rows |= {label: row.fragment for label, row in article.rows.items()}
    rows |= damage_rows(wiki, page)
    if page.kinds:
        rows["In the original"] = join(code(wiki.facts.field(kind, "object")) for kind in page.kinds)
    if page.quirk:
        mark = wiki.source.quirks[page.quirk]
        rows["In Whipcrack"] = text("Kept, as in the original")
        rows["Marked at"] = link(code(mark.label), page.root + mark.url)
    return rows
