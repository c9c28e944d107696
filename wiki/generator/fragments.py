"""Pieces of a page, each made once as HTML and once as Markdown. Text is escaped here, on its way in."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape


@dataclass(frozen=True)
class Fragment:
    html: Markup
    markdown: str
    text: str = ""  # What it reads as, where there can be no markup.
    cell_class: str = ""  # For a table's cell that holds it.


def escape_markdown(words: str) -> str:
    return re.sub(r"[\\`*_\[\]]", r"\\\g<0>", words).replace("&", "&amp;").replace("<", "&lt;")


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    return "" if value is None else str(value)


def money(dollars: float) -> str:
    return f"${round(dollars):,}"


def text(value: object) -> Fragment:
    words = shown(value)
    return Fragment(escape(words), escape_markdown(words), words)


def code(words: str) -> Fragment:
    return Fragment(Markup("<code>{}</code>").format(words), f"`{words}`", words)


def link(label: Fragment, url: str, markdown_url: str = "") -> Fragment:
    html = Markup('<a href="{}">{}</a>').format(url, label.html)
    return Fragment(html, f"[{label.markdown}]({markdown_url or url})", label.text)


def join(parts: Iterable[Fragment], between: str = ", ") -> Fragment:
    parts = list(parts)
    return Fragment(
        escape(between).join(part.html for part in parts),
        between.join(part.markdown for part in parts),
        between.join(part.text for part in parts),
    )


def in_prose(parts: Sequence[Fragment]) -> Fragment:
    """A, B and C."""
    return join([join(parts[:-1]), parts[-1]], " and ") if len(parts) > 1 else join(parts)


def table(columns: Sequence[Fragment], rows: Sequence[Sequence[Fragment]], style: str = "") -> Fragment:
    def html_row(cells: Sequence[Fragment], tag: str) -> Markup:
        return Markup("<tr>{}</tr>").format(Markup().join(html_cell(cell, tag) for cell in cells))

    def html_cell(cell: Fragment, tag: str) -> Markup:
        attribute = Markup(' class="{}"').format(cell.cell_class) if cell.cell_class else ""
        return Markup("<{0}{1}>{2}</{0}>").format(tag, attribute, cell.html)

    def markdown_row(cells: Sequence[Fragment]) -> str:
        return "| " + " | ".join(cell.markdown.replace("|", r"\|") for cell in cells) + " |"

    html = Markup(
        '<div class="scroller {}" tabindex="0" data-search-exclude>'
        '<table class="data"><thead>{}</thead><tbody>{}</tbody></table></div>'
    ).format(style, html_row(columns, "th"), Markup("\n").join(html_row(row, "td") for row in rows))
    return Fragment(html, "\n".join([markdown_row(columns), "|" + "---|" * len(columns), *map(markdown_row, rows)]))
