"""A finished page of the site, before the theme puts its header and menus round it."""

from dataclasses import dataclass, field

from markupsafe import Markup

from .prose import Heading


@dataclass(frozen=True)
class Sheet:
    address: str  # From the site's root, with no extension.
    title: str
    html: Markup
    markdown: str = ""  # The copy that is published beside it, if any.
    description: str = ""
    sections: list[Heading] = field(default_factory=list)
    searched: bool = False
