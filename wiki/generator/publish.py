"""Hands the sheets to MkDocs, which adds the theme, the menus and the search index."""

import logging
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from .problems import WikiError
from .sheets import Sheet
from .templates import WIKI_FOLDER


class SheetsPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """The theme escapes nothing, so all text is escaped on its way in."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._sheets = {f"{sheet.address}.md": sheet for sheet in sheets}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for name in self._sheets:
            files.append(File.generated(config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV))
        return files

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        sheet = self._sheets[page.file.src_uri]
        is_wide = 'class="scroller matrix"' in sheet.html
        page.meta = {
            "title": escape(sheet.title),
            "description": escape(sheet.description),
            # Short titles first, so that "yeti" finds the Yeti before the Yeti King.
            "search": {"exclude": not sheet.searched, "boost": (sheet.title.count(" ") + 1) ** -0.8},
            "hide": [] if len(sheet.sections) > 1 and not page.is_homepage and not is_wide else ["toc"],
        }
        page.toc = TableOfContents([AnchorLink(section.title, section.id, 2) for section in sheet.sections])
        return str(sheet.html)


def menu_entry(title: str, address: str) -> dict[str, str]:
    return {escape(title): f"{address}.md"}


def publish(sheets: Sequence[Sheet], menu: list[Any], site: Path) -> None:
    logging.basicConfig(format="wiki: MkDocs: %(message)s")
    try:
        config = load_config(str(WIKI_FOLDER / "mkdocs.yml"), site_dir=str(site), nav=menu)
        config.plugins["sheets"] = SheetsPlugin(sheets)
        build(config)
    except MkDocsException as error:
        raise WikiError(f"MkDocs failed: {error}") from error
    for sheet in sheets:
        if sheet.markdown:
            (site / f"{sheet.address}.md").write_text(f"{sheet.markdown.strip()}\n", "utf-8")
