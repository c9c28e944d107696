"""A page with its macros and links worked out."""

import re
from dataclasses import dataclass

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined
from jinja2.sandbox import SandboxedEnvironment

from .fragments import Fragment, escape_markdown, shown
from .macros import Macros
from .pages import Page
from .problems import WikiError
from .prose import Converter, Prose
from .units import FILTERS
from .wiki import Wiki

LINK = re.compile(r"\[\[([^\]|\\]*)(?:\\?\|([^\]]*))?\]\]")
CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)


def finalize(value: object) -> object:
    return value if isinstance(value, Undefined) else escape_markdown(shown(value))


JINJA = SandboxedEnvironment(undefined=StrictUndefined, finalize=finalize, keep_trailing_newline=True)
JINJA.filters.update(FILTERS)
CONVERTER = Converter()


@dataclass(frozen=True, eq=False)
class Article:
    page: Page
    macros: Macros
    lead: Prose
    rows: dict[str, Prose]
    body: Prose
    related: list[str]
    still: str  # The scene that its picture is from, if any.

    @property
    def summary(self) -> Fragment:
        return self.lead.fragment


def expand(wiki: Wiki, page: Page) -> Article | None:
    """Nothing if its Jinja is broken."""
    macros = Macros(wiki, page)
    names = macros.by_name()

    def link(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        label = macros.tokens.text(match[2] or "")
        return macros.tokens.add(macros.slug_link(match[1].strip(), label))

    def prose(written: str, *, inline: bool = False) -> Prose:
        markdown = JINJA.from_string(written).render(names) if "{" in written else written
        markdown = re.sub(f"{LINK.pattern}|{CODE.pattern}", link, markdown, flags=re.DOTALL)
        return CONVERTER.convert(markdown, macros.tokens, inline=inline)

    try:
        lead = prose(page.lead, inline=True)
        rows = {label: prose(row, inline=True) for label, row in page.infobox.items()}
        body = prose(page.body)
    except TemplateSyntaxError as error:
        line = page.body_line + error.lineno - 1 if error.source == page.body else 0
        wiki.problems.add(page.path, f"Jinja: {error.message}", line)
        return None
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        wiki.problems.add(page.path, f"Jinja: {error}")
        return None
    for slug in page.related:
        macros.slug_link(slug)
    related = [slug for slug in page.related if slug in wiki.pages and slug != page.slug]
    return Article(page, macros, lead, rows, body, related, still_for(wiki, page, macros))


def still_for(wiki: Wiki, page: Page, macros: Macros) -> str:
    if page.picture.startswith("scene:"):
        try:
            return macros.scene(page.picture.removeprefix("scene:").strip()).name
        except WikiError as error:
            wiki.problems.add(page.path, f"picture: {error}", page.line_of("picture:"))
    elif page.category and not page.picture and not page.kinds:
        return next((name for name in macros.uses.clips if name in macros.uses.scenes), "")
    return ""
