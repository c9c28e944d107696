"""The templates in wiki/templates. Those that end in .html escape all that is not already markup."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from .fragments import escape_markdown

WIKI_FOLDER = Path(__file__).resolve().parent.parent
ENVIRONMENT = Environment(
    loader=FileSystemLoader(WIKI_FOLDER / "templates"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
ENVIRONMENT.filters["md"] = escape_markdown
ENVIRONMENT.globals["CREDIT"] = "Whipcrack is unofficial and not for sale. Spelunky is by Derek Yu and Mossmouth."


def render(template: str, **values: object) -> Markup:
    return Markup(ENVIRONMENT.get_template(template).render(values))
