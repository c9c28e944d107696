"""The written pages, and a list for each category."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .articles import Article
from .infobox import picture_of, rows_of
from .media import Picture
from .pages import CATEGORIES, Page
from .prose import Heading
from .sheets import Sheet
from .templates import render
from .wiki import Wiki


@dataclass(frozen=True)
class Card:
    """How other pages show this one."""

    page: Page
    summary: str
    picture: Picture | None


def banner(cards: Sequence[Card]) -> list[Picture]:
    """What stands for a category on the front page: a row of its sprites that are about a tile big, or else a still."""
    pictures = list(dict.fromkeys(card.picture for card in cards if card.picture))
    sprites = [each for each in pictures if each.is_sprite and 8 <= max(each.width, each.height) <= 20]
    stills = [each for each in pictures if not each.is_sprite]
    return stills[:1] if len(stills) > len(sprites) else sprites[:: max(1, len(sprites) // 4)][:4]


class ArticleSheets:
    def __init__(self, wiki: Wiki, articles: Sequence[Article]) -> None:
        self._wiki = wiki
        self._articles = articles
        self._cards = {each.page.slug: Card(each.page, each.summary.text, picture_of(wiki, each)) for each in articles}
        self._related: dict[str, set[str]] = defaultdict(set)
        self._linked_from: dict[str, set[str]] = defaultdict(set)
        for article in articles:
            for slug in article.related:
                self._related[slug].add(article.page.slug)
                self._related[article.page.slug].add(slug)
            for slug in article.macros.uses.pages:
                self._linked_from[slug].add(article.page.slug)
        members = {name: [each.page.slug for each in articles if each.page.category == name] for name in CATEGORIES}
        self.categories = {name: self._in_order(slugs) for name, slugs in members.items() if slugs}

    def _in_order(self, slugs: Iterable[str]) -> list[Card]:
        cards = (self._cards[slug] for slug in slugs)
        return sorted(cards, key=lambda card: (card.page.title.casefold().removeprefix("the "), card.page.slug))

    def _article(self, article: Article) -> Sheet:
        page = article.page
        related = self._related[page.slug]
        values = {
            "wiki": self._wiki,
            "article": article,
            "page": page,
            "root": page.root,
            "picture": self._cards[page.slug].picture,
            "rows": rows_of(self._wiki, article),
            "related": self._in_order(related),
            "linked_from": self._in_order(self._linked_from[page.slug] - related) if page.category else [],
            "categories": self.categories if page.slug == "index" else {},
            "CATEGORIES": CATEGORIES,
            "banner": banner,
        }
        sections = list(article.body.sections)
        if related or values["linked_from"]:
            sections.append(Heading("related-pages", "Related pages"))
        if article.macros.uses.references:
            sections.append(Heading("references", "References"))
        html, markdown = render("article.html", **values), render("article.md", **values)
        return Sheet(page.address, page.title, html, markdown, article.summary.text, sections, searched=True)

    def _category(self, name: str) -> Sheet:
        category = CATEGORIES[name]
        values = {"category": category, "cards": self.categories[name], "root": "../"}
        html, markdown = render("category.html", **values), render("category.md", **values)
        return Sheet(f"{name}/index", category.title, html, markdown, category.lead, searched=True)

    def __iter__(self) -> Iterator[Sheet]:
        yield from map(self._article, self._articles)
        yield from map(self._category, self.categories)
