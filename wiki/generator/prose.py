"""Markdown to HTML. Fragments pass through it as tokens, so raw HTML can be off and all of a page's words escaped."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from .fragments import Fragment

# Characters of Unicode's private use area. The first tells what the token stands for; the second is its number.
INLINE, BLOCK, CITATION = "\ue000", "\ue001", "\ue002"
FIRST_NUMBER = 0xE100
TOKEN = re.compile("[\ue000-\ue002]([\ue100-\uf8ff])")
STASHED = re.compile("\x02wzxhzdk:[0-9]+\x03")  # Markdown's own token for fenced code or an entity.


class Tokens:
    def __init__(self) -> None:
        self._fragments: list[Fragment] = []

    def add(self, fragment: Fragment, role: str = INLINE) -> str:
        self._fragments.append(fragment)
        token = role + chr(FIRST_NUMBER + len(self._fragments) - 1)
        return f"\n\n{token}\n\n" if role == BLOCK else token

    def _replace(self, words: str, form: Callable[[Fragment], str]) -> str:
        return TOKEN.sub(lambda token: form(self._fragments[ord(token[1]) - FIRST_NUMBER]), words)

    def html(self, html: str) -> Markup:
        unwrapped = re.sub(f"<p>({BLOCK}.)</p>", r"\1", html)
        return Markup(self._replace(re.sub(rf"\s+(?={CITATION})", "", unwrapped), lambda part: part.html))

    def markdown(self, markdown: str) -> str:
        tidy = re.sub(r"\n{3,}", "\n\n", re.sub(rf"\s+(?={CITATION})", " ", markdown))
        return self._replace(tidy, lambda part: part.markdown).strip()

    def text(self, words: str) -> str:
        return " ".join(self._replace(STASHED.sub("", words), lambda part: part.text).split())


class KeepTree(Treeprocessor):
    root = Element("div")

    def run(self, root: Element) -> None:
        self.root = root


@dataclass(frozen=True)
class Heading:
    id: str
    title: str  # As HTML.


@dataclass(frozen=True)
class Prose:
    fragment: Fragment
    tree: Element  # With tokens still in it.
    sections: list[Heading]


class Converter:
    def __init__(self) -> None:
        self._markdown: Any = Markdown(extensions=["tables", "fenced_code", "sane_lists", "toc"])
        self._markdown.preprocessors.deregister("html_block")
        self._markdown.inlinePatterns.deregister("html")
        self._tree = KeepTree()
        self._markdown.treeprocessors.register(self._tree, "keep_tree", -10)

    def convert(self, markdown: str, tokens: Tokens, *, inline: bool = False) -> Prose:
        self._tree.root = Element("div")  # Markdown skips its processors for blank text.
        html = self._markdown.reset().convert(markdown)
        tree = self._tree.root
        if inline and len(tree) == 1 and tree[0].tag == "p":
            html = html.removeprefix("<p>").removesuffix("</p>")
        html = html.replace("<table>", '<div class="scroller" tabindex="0"><table class="data">')
        html = html.replace("</table>", "</table></div>")
        sections = [Heading(each.get("id", ""), escape(tokens.text(words_of(each)))) for each in tree.findall("h2")]
        text = tokens.text(" ".join(map(words_of, tree)))
        return Prose(Fragment(tokens.html(html), tokens.markdown(markdown), text), tree, sections)


def words_of(element: Element) -> str:
    return "".join(element.itertext())


def claims_in(element: Element) -> Iterator[str]:
    """The words of each paragraph and list item."""
    if element.tag == "li":
        lists = [child for child in element if child.tag in ("ul", "ol")]
        yield words_of(element)
        for nested in lists:
            yield from claims_in(nested)
    elif element.tag == "p":
        yield words_of(element)
    else:
        for child in element:
            yield from claims_in(child)
