"""The rules that a page, and the wiki as a whole, must keep."""

import re
from collections.abc import Iterator, Sequence

from jinja2 import nodes

from .articles import CODE, JINJA, Article
from .pages import CATEGORIES, Page
from .problems import WikiError
from .prose import BLOCK, CITATION, TOKEN, claims_in, words_of
from .wiki import Wiki

Breach = tuple[str, int]  # The cause, and its line or 0.

FEWEST_WORDS = 100
FREE_SECTION = "see also"
PAGES_OF_NO_CLAIMS = ("index", "faq", "about", "mechanics/attack-table", "mechanics/level-viewer")
GROUPS_WITH_PAGES = ("monster", "item", "treasure", "trap")
EXPRESSION = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
NOT_WORDS = re.compile(r"\[\[[^\]|]*|\]\([^)]*\)|^[ \t]*\d+\. ", re.MULTILINE)  # Slugs, addresses, a list's numbers.


def blank(match: re.Match[str]) -> str:
    return " " + "\n" * match[0].count("\n")


def own_words(written: str) -> str:
    """Line for line. Code is a name or a command, unless it is only a number in disguise."""
    words = CODE.sub(
        lambda code: blank(code) if re.search("[A-Za-z]", code[0]) else code[0], EXPRESSION.sub(blank, written)
    )
    return NOT_WORDS.sub(blank, words)


def is_typed_number(expression: str) -> bool:
    """Such as {{ 16 }}, which asks nothing of a scene or the engine."""
    if not expression.startswith("{{") or not re.search(r"\d", expression):
        return False
    return JINJA.parse(expression).find(nodes.Name) is None


def typed_digits(page: Page) -> Iterator[Breach]:
    head = [page.title, page.lead, *page.infobox, *page.infobox.values()]
    for written in (*head, page.body):
        first = page.body_line if written is page.body else page.line_of(written)
        for offset, line in enumerate(own_words(written).split("\n")):
            if typed := re.search(r"\S*\d\S*", line):
                yield (
                    f"a digit is typed in '{typed[0]}'; take numbers from value, fact or table",
                    first and first + offset,
                )
        for expression in filter(is_typed_number, EXPRESSION.findall(written)):
            yield (
                f"a digit is typed in '{expression}'; take numbers from value, fact or table",
                page.line_of(expression),
            )


def uncited_claims(article: Article) -> Iterator[Breach]:
    if article.page.address in PAGES_OF_NO_CLAIMS:
        return
    section = ""
    for element in article.body.tree:
        if element.tag == "h2":
            section = words_of(element).strip().casefold()
        if section == FREE_SECTION:
            continue
        for claim in claims_in(element):
            words = article.macros.tokens.text(claim)
            is_proved = any(proof in claim for proof in (CITATION, *article.macros.uses.runs))
            if words and not is_proved and not claim.startswith(BLOCK):
                longest = max(re.split(f"\n|{TOKEN.pattern}", claim)[::2], key=len)
                yield f"no cite for '{words[:60]}'", article.page.line_of(longest[:30])


def stray_links(article: Article) -> Iterator[Breach]:
    anchors = {f"#{element.get('id')}" for element in article.body.tree.iter()}
    for prose in (article.lead, *article.rows.values(), article.body):
        for image in prose.tree.iter("img"):
            yield f"the picture '{image.get('src')}' is not from the game; use clip or picture", 0
        for link in prose.tree.iter("a"):
            url = link.get("href", "")
            if url not in anchors and not url.startswith(("https://", "http://")):
                yield f"the link to '{url}' leads nowhere; link to a page with [[slug]]", article.page.line_of(url)


def thinness(article: Article) -> Iterator[Breach]:
    page = article.page
    words = len(f"{article.summary.text} {article.body.fragment.text}".split())
    if words < FEWEST_WORDS:
        yield f"the page has {words} words, and needs {FEWEST_WORDS}", 0
    if page.category and CATEGORIES[page.category].needs_clip and not article.macros.uses.clips:
        yield f"the page has no clip, which every page of {page.category} needs", 0


def wrong_front_matter(wiki: Wiki, page: Page) -> Iterator[Breach]:
    if (page.quirk or page.category == "quirks") and (page.quirk, page.category) != (page.slug, "quirks"):
        yield "a quirk's page is quirks/TAG.md, and has `quirk: TAG`", 0
    elif page.quirk and page.quirk not in wiki.source.quirks:
        yield f"the source has no quirk({page.quirk})", page.line_of("quirk:")
    names = [("kinds", wiki.facts.kind, kind) for kind in page.kinds]
    if page.picture and not page.picture.startswith("scene:"):
        names.append(("picture", wiki.facts.sprite, page.picture))
    for key, look_up, name in names:
        try:
            look_up(name)
        except WikiError as error:
            yield f"{key}: {error}", page.line_of(f"{key}:")


def check_page(wiki: Wiki, article: Article) -> None:
    page = article.page
    rules = (wrong_front_matter(wiki, page), typed_digits(page), uncited_claims(article), stray_links(article))
    for rule in (*rules, thinness(article)):
        for cause, line in rule:
            wiki.problems.add(page.path, cause, line)


def check_coverage(wiki: Wiki, articles: Sequence[Article]) -> None:
    used = {name for article in articles for name in article.macros.uses.scenes}
    for name, path in wiki.scenes.paths.items():
        if name not in used:
            wiki.problems.add(path, "no page uses this scene")
    for name, kind in wiki.facts.kinds.items():
        if kind["group"] in GROUPS_WITH_PAGES and name not in wiki.page_of_kind:
            wiki.problems.add(
                wiki.source.folder / "catalog/kinds.def", f"no page has the {kind['group']} {name} in its kinds"
            )
    quirks = {article.page.quirk: article for article in articles}
    for tag, place in wiki.source.quirks.items():
        if tag not in quirks or not quirks[tag].macros.uses.scenes:
            lacks = "scene" if tag in quirks else "page"
            wiki.problems.add(wiki.source.folder / place.file, f"quirk({tag}) has no {lacks}", place.line)
    if "index" not in wiki.pages:
        wiki.problems.add(wiki.project / "wiki/pages/index.md", "there is no front page")
