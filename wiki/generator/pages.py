"""Pages as they are written: front matter and a body."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .problems import Problems, WikiError, unknown


@dataclass(frozen=True)
class Category:
    title: str
    singular: str
    lead: str
    needs_clip: bool = False


CATEGORIES = {
    "monsters": Category("Monsters", "Monster", "How each one moves, what it does to you and what stops it.", True),
    "characters": Category("Characters", "Character", "The people of the caves, you among them."),
    "items": Category("Items", "Item", "Things to wear, carry, open and throw."),
    "weapons": Category("Weapons", "Weapon", "The reach, timing and damage of all that you fight with.", True),
    "treasure": Category("Treasure", "Treasure", "What you came for, and what it is worth."),
    "traps": Category("Traps", "Trap", "What sets each one off, and how long you have.", True),
    "places": Category("Places", "Place", "The areas, and the rare levels and rooms within them."),
    "shops": Category("Shops", "Shop", "What is for sale, and at what price."),
    "mechanics": Category("Mechanics", "Mechanic", "The rules beneath it all, to the frame."),
    "guides": Category("Guides", "Guide", "The way to the secrets, and to the end."),
    "quirks": Category("Quirks", "Quirk", "The original's bugs and oddities, all of which Whipcrack keeps.", True),
}
KEYS = {
    "title": str,
    "linked_as": str,
    "lead": str,
    "kinds": list,
    "infobox": dict,
    "related": list,
    "quirk": str,
    "picture": str,
}
SHAPES = {str: "text", list: "a list", dict: "rows of `Label: text`"}
FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Page:
    path: Path
    category: str  # Empty for the front page and its like.
    title: str
    linked_as: str  # What a link in a sentence calls it, if not by its title.
    lead: str
    kinds: list[str]
    infobox: dict[str, str]
    related: list[str]
    quirk: str
    picture: str
    body: str
    text: str  # The whole file.

    @property
    def slug(self) -> str:
        return self.path.stem

    @property
    def address(self) -> str:
        """From the site's root, with no extension."""
        return f"{self.category}/{self.slug}" if self.category else self.slug

    @property
    def root(self) -> str:
        return "../" if self.category else ""

    @property
    def body_line(self) -> int:
        return self.text.count("\n") - self.body.count("\n") + 1

    def line_of(self, words: str) -> int:
        """The first line that holds these words, or 0."""
        at = self.text.find(words) if words else -1
        return self.text.count("\n", 0, at) + 1 if at >= 0 else 0


def read_front_matter(text: str) -> dict[str, Any]:
    try:
        # The base loader keeps every scalar as it was typed, so that `Sold: no` is not False.
        matter = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise WikiError(f"the front matter is not YAML (quote text with ': ', '[[' or '{{{{'): {cause}") from error
    if not isinstance(matter, dict):
        raise WikiError("the front matter must be lines of `key: value`")
    for key, value in matter.items():
        if key not in KEYS:
            raise unknown("front matter key", key, KEYS)
        parts = value.values() if isinstance(value, dict) else value
        if not isinstance(value, KEYS[key]) or not all(isinstance(part, str) for part in parts):
            raise WikiError(f"`{key}` must be {SHAPES[KEYS[key]]} (quote text that starts with '[[')")
    for key in ("title", "lead"):
        if not matter.get(key):
            raise WikiError(f"the front matter has no `{key}`")
    return matter


def read_page(path: Path, folder: Path) -> Page:
    category = "/".join(path.relative_to(folder).parts[:-1])
    if category and category not in CATEGORIES:
        raise unknown("category", category, CATEGORIES)
    if not re.fullmatch(r"[a-z0-9-]+", path.stem) or (category and path.stem == "index"):
        raise WikiError("a slug has only small letters, digits and hyphens, and `index` is taken")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise WikiError("the page is not UTF-8") from error
    head = FRONT_MATTER.match(text)
    if not head:
        raise WikiError("the page must start with front matter between lines of ---")
    matter = read_front_matter("\n" + head[1])
    values = {key: matter.get(key, shape()) for key, shape in KEYS.items()}
    return Page(path=path, category=category, body=text[head.end() :], text=text, **values)


def read_pages(folder: Path, problems: Problems) -> dict[str, Page]:
    pages: dict[str, Page] = {}
    for path in sorted(folder.rglob("*.md")):
        try:
            page = read_page(path, folder)
        except WikiError as error:
            problems.add(path, str(error))
            continue
        if (first := pages.setdefault(page.slug, page)) is not page:
            problems.add(path, f"{first.address}.md has this slug too")
    return pages
