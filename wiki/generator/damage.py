"""The rows of an infobox that the table of attacks fills in."""

from .fragments import Fragment, in_prose, join, text
from .macros import link_to_page, slug_of_attack
from .pages import Page
from .wiki import Wiki

ATTACK_OF_LAUNCHER = {"bow": "Arrow"}


def link_or_name(page: Page | None, name: str, origin: Page) -> Fragment:
    return link_to_page(page, origin.root, name) if page and page is not origin else text(name)


def damaged_by(wiki: Wiki, page: Page) -> Fragment | None:
    kinds = [kind for kind in wiki.facts.targets if wiki.page_of_kind.get(kind) is page]
    if not kinds:
        return None
    attacks = [attack for attack in wiki.facts.attacks if set(kinds) & set(wiki.facts.hurt_by(attack))]
    links = [link_or_name(wiki.pages.get(slug_of_attack(attack)), attack, page) for attack in attacks]
    return join(links) if links else text("Nothing")


def damages(wiki: Wiki, page: Page) -> Fragment | None:
    """Most attacks hurt nearly everything, so it names the shorter list."""
    facts = wiki.facts
    own = [
        each for each in facts.attacks if slug_of_attack(each) == page.slug or each == ATTACK_OF_LAUNCHER.get(page.slug)
    ]
    if not own:
        return None
    hurt: list[Fragment] = []
    spared: list[Fragment] = []
    for kind in sorted(facts.targets, key=facts.name):
        is_hurt = any(kind in facts.hurt_by(attack) for attack in own)
        (hurt if is_hurt else spared).append(link_or_name(wiki.page_of_kind.get(kind), facts.name(kind), page))
    if spared and len(spared) < len(hurt):
        return join([text("All but"), in_prose(spared)], " ")
    return join(hurt) if hurt else text("Nothing")


def damage_rows(wiki: Wiki, page: Page) -> dict[str, Fragment]:
    rows = {"Damages": damages(wiki, page), "Damaged by": damaged_by(wiki, page)}
    return {label: row for label, row in rows.items() if row}
