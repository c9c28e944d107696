"""What a built site holds."""

import re
import subprocess
from datetime import date
from urllib.parse import urlsplit

from conftest import PROGRAM, SCENE


def text_of(html):
    return " ".join(re.sub("<[^>]*>", "", html).split())


def test_a_page_has_its_values_infobox_release_and_credit(sample):
    page = text_of(sample.built("monsters/snake.html"))
    assert "You land on frame 5, by Everything.[1]" in page
    assert re.search("Kind Monster Hit points 1 Damaged by .* In the original oSnake", page)
    assert re.search(rf"Verified against Whipcrack \d+\.\d+\.\d+ on {date.today()}", page)
    assert "Derek Yu and Mossmouth" in page


def test_an_infobox_says_what_damages_what(sample):
    snake = sample.built("monsters/snake.md")
    assert "**Damaged by:** [Whip](../weapons/whip.md), [Wind-up](../weapons/whip.md), Machete" in snake
    assert "Bomb, Sceptre" in snake  # The Web Cannon, between them in the table, hurts nothing.
    assert "Damages All but Damsel, Ghost, Shopkeeper and Yeti" in text_of(sample.built("weapons/whip.html"))


def test_the_table_of_monsters_has_hit_points_and_the_attacks_asked_for(sample):
    assert "| [Snake](../monsters/snake.md) | 1 | 1 damage, killed |" in sample.built("mechanics/tables.md")


def test_related_pages_link_both_ways(sample):
    assert 'class="tile" href="../quirks/odd-turn.html"' in sample.built("monsters/snake.html")
    assert 'class="tile" href="../monsters/snake.html"' in sample.built("quirks/odd-turn.html")
    assert "Linked from Attack table, Snake, Tables" in text_of(sample.built("items/everything.html"))


def test_a_reference_leads_to_the_scene_and_the_rule(sample):
    references = sample.built("monsters/snake.html").partition('id="ref-1"')[2]
    assert 'href="../scenes/stomp.html"' in references
    assert 'href="../source/game/snake.cpp.html#L2"' in references
    scene = text_of(sample.built("scenes/stomp.html"))
    assert re.search(r"Actual landsfirst 5: player.vy &lt; 0\D*5", scene)
    assert "##S##" in scene
    assert "// It paces. void step_snake" in scene
    assert "KIND(Snake" in scene
    assert not re.search("step_bat|oBat|oFrog", scene)


def test_a_clip_names_its_scene_and_the_replay_plays(sample):
    assert '<figure class="clip" data-scene="stomp">' in sample.built("monsters/snake.html")
    subprocess.run([PROGRAM, "replay", sample.site / "replays/stomp.txt", "--pack", "builtin"], check=True)


def test_each_page_has_a_markdown_copy(sample):
    copy = sample.built("monsters/snake.md")
    assert r"You land on frame 5, by [Everything](../items/everything.md). \[1\]" in copy
    assert "| Attack | Result |" in copy
    assert "1. [A stomp kills a Snake](../scenes/stomp.md)" in copy
    assert not re.search("[\ue000-\uf8ff]|{{|<", copy)


def test_every_link_leads_somewhere(sample):
    pages = [*sample.site.rglob("*.html"), *sample.site.rglob("*.md")]
    pages = [page for page in pages if page.name not in ("404.html", "level-viewer.md")]  # The sample has few maps.
    links = {
        (page, urlsplit(url))
        for page in pages
        for url in re.findall(r'(?:href="|src="|\]\()([^")]*)', page.read_text("utf-8"))
    }
    assert len(links) > 100
    for page, link in links:
        if not link.scheme:
            target = page.parent / link.path if link.path else page
            assert target.exists(), (page, link)
            assert not link.fragment or f'id="{link.fragment}"' in target.read_text("utf-8"), (page, link)


def test_text_stays_text(project):
    words = "<b>bold</b> & 'so'"
    project.page("places/odd", words, f"infobox:\n  {words}: {words}\nrelated: [snake]", f"## {words}")
    project.edit("wiki/pages/places/odd.md", "A lead.", words)
    project.write("wiki/scenes/monsters/stomp.toml", re.sub("A stomp kills|You drop", words, SCENE))
    assert project.build() == 0
    for name in ("places/odd.html", "places/index.html", "monsters/snake.html", "scenes/stomp.html"):
        assert "&lt;b&gt;bold" in project.built(name)
        assert "<b>" not in project.built(name)
    assert "<b>" not in project.built("search/search_index.json")


def test_a_rebuild_asks_the_program_only_about_what_changed(project, monkeypatch):
    project.page("places/gone", "Gone")
    assert project.build() == 0
    commands, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda line, **more: commands.append(line[1]) or run(line, **more))

    project.edit("wiki/pages/monsters/snake.md", "You land", "You alight")
    (project.root / "wiki/pages/places/gone.md").unlink()
    assert project.build() == 0
    assert commands == ["--version"]
    assert "You alight" in project.built("monsters/snake.html")
    assert not (project.site / "places").exists()

    project.edit("wiki/scenes/monsters/stomp.toml", "You drop", "You plummet")
    assert project.build() == 0
    assert {"scene", "clip"} <= set(commands)
    assert "You plummet" in project.built("monsters/snake.html")


def test_a_link_calls_a_page_by_the_words_that_it_asks_for(project):
    project.page("mechanics/tally", "The tally", "linked_as: tally")
    project.edit("wiki/pages/monsters/snake.md", "[[everything]]", "the [[tally]] or a [[tally|count]]")
    assert project.build() == 0
    assert "by the tally or a count." in text_of(project.built("monsters/snake.html"))
