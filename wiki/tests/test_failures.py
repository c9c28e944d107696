"""Each way in which a build must fail, from a project that passes."""

import shlex
import socket

import pytest

from conftest import CITE, FILLER, PROGRAM, SCENE
from generator.program import Program

SNAKE = "wiki/pages/monsters/snake.md"
QUIRK = "wiki/pages/quirks/odd-turn.md"
EVERYTHING = "wiki/pages/items/everything.md"
STOMP = "wiki/scenes/monsters/stomp.toml"
SOURCE = "src/game/snake.cpp"
CLIP = '{{ clip("stomp") }}'

EDITS = {
    "failed scene": (STOMP, "first 5", "first 8", "stomp.toml: the scene fails: lands expects `first 8"),
    "unreadable scene": (STOMP, "[expect]", "[expect", "stomp.toml: the scene cannot be played"),
    "scene that expects nothing": (STOMP, "lands =", "# lands =", "stomp.toml: the scene cannot be played"),
    "value of a skipped scene": (STOMP, "legend =", 'needs = "original"\nlegend =', "stomp can only be cited"),
    "broken link": (SNAKE, "[[everything]]", "[[evrything]]", "snake.md:9: link: there is no page 'evrything'; did"),
    "broken related page": (SNAKE, "[odd-turn]", "[nowhere]", "there is no page 'nowhere'"),
    "broken Markdown link": (SNAKE, "[[everything]]", "[it](it.html)", "the link to 'it.html' leads nowhere"),
    "broken anchor": (SNAKE, "[[everything]]", "[it](#tips)", "the link to '#tips' leads nowhere"),
    "outside picture": (SNAKE, "[[everything]]", "![it](it.png)", "the picture 'it.png' is not from the game"),
    "citation of no scene": (SNAKE, 'cite("stomp"', 'cite("hop"', "cite: there is no scene 'hop'"),
    "citation of no file": (SNAKE, "snake.cpp#", "eel.cpp#", "there is no source file 'eel.cpp'"),
    "citation of a renamed rule": (SOURCE, "step_snake", "slither", "no definition in snake.cpp of 'step_snake'"),
    "citation with no rule": (
        SNAKE,
        ', "snake.cpp#step_snake", "catalog/kinds.def#Snake"',
        "",
        "a citation needs at least one scene and",
    ),
    "value that is not measured": (SNAKE, '"lands"', '"flies"', "no expectation of stomp named 'flies'"),
    "unknown fact": (SNAKE, 'value("stomp", "lands")', 'fact("Snake", "wings")', "no fact of Snake named 'wings'"),
    "unknown table": (SNAKE, 'attacks_on("Snake")', 'table("eels")', "there is no table 'eels'"),
    "monster with no clip": (SNAKE, CLIP, "", "snake.md: the page has no clip"),
    "quirk with no clip": (QUIRK, CLIP, "", "odd-turn.md: the page has no clip"),
    "clip of no scene": (SNAKE, 'clip("stomp")', 'clip("hop")', "clip: there is no scene 'hop'"),
    "monster with no page": (SNAKE, "kinds: [Snake]", "", "no page has the monster Snake"),
    "item with no page": (EVERYTHING, " Compass,", "", "no page has the item Compass"),
    "treasure with no page": (EVERYTHING, " Ruby,", "", "no page has the treasure Ruby"),
    "trap with no page": (EVERYTHING, " Spikes,", "", "no page has the trap Spikes"),
    "unknown kind": (SNAKE, "[Snake]", "[Snake, Eel]", "kinds: there is no kind 'Eel'"),
    "quirk with no page": (SOURCE, "step_bat() {}", "step_bat() {}  // quirk(new)", "cpp:6: quirk(new) has no page"),
    "quirk with no scene": (QUIRK, f"{CLIP}\n\n{FILLER}", "Words.", "quirk(odd-turn) has no scene"),
    "page of no quirk": (SOURCE, "quirk(odd-turn)", "", "the source has no quirk(odd-turn)"),
    "typed digit": (SNAKE, '{{ value("stomp", "lands") }}', "7", "snake.md:9: a digit is typed in '7,'"),
    "digit typed as a sum": (SNAKE, 'value("stomp", "lands")', "3 + 4", "a digit is typed in '{{ 3 + 4 }}'"),
    "claim with no citation": (SNAKE, f"]]. {CITE}", "]].", "no cite for 'You land on frame 5"),
    "stub": (EVERYTHING, "word " * 50, "", "words, and needs 100"),
    "broken Jinja": (SNAKE, '"lands") }}', '"lands" }}', "snake.md:9: Jinja:"),
    "broken front matter": (SNAKE, "title: Snake", "title: [Snake", "the front matter is not YAML"),
    "unknown key": (SNAKE, "related:", "relate:", "no front matter key 'relate'; did you mean related?"),
}


def assert_fails(project, capsys, cause, *options):
    assert project.build(*options) == 1
    assert cause in capsys.readouterr().err
    assert not project.site.exists()


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_fails_the_build(project, capsys, name):
    file, old, new, cause = EDITS[name]
    project.edit(file, old, new)
    assert_fails(project, capsys, cause)


@pytest.mark.parametrize("section", ["Tips", "Trivia", "FAQ"])
def test_no_section_of_advice_is_spared_a_citation(project, capsys, section):
    project.edit(SNAKE, CLIP, f"{CLIP}\n\n## {section}\n\n- Stomp it.")
    assert_fails(project, capsys, "no cite for 'Stomp it.'")


def test_see_also_needs_no_citation(project):
    project.edit(SNAKE, CLIP, f"{CLIP}\n\n## See also\n\n- [[everything]]")
    assert project.build("--check", project.root / SNAKE) == 0


def test_a_clip_that_cannot_be_drawn_fails_the_build(project, capsys):
    project.write("blind", f'#!/bin/sh\n[ "$1" = clip ] || exec {shlex.quote(str(PROGRAM))} "$@"\n')
    (project.root / "blind").chmod(0o755)
    assert_fails(project, capsys, "stomp.toml: the scene has no clip", "--program", project.root / "blind")


def test_an_unused_scene_fails_the_build(project, capsys):
    project.write("wiki/scenes/monsters/spare.toml", SCENE)
    assert_fails(project, capsys, "spare.toml: no page uses this scene")


def test_names_are_unique_across_categories(project, capsys):
    project.page("places/snake", "Another")
    assert_fails(project, capsys, "monsters/snake.md has this slug too")
    project.write("wiki/scenes/places/stomp.toml", SCENE)
    assert_fails(project, capsys, "monsters/ has a scene of this name too")


def test_a_failed_build_keeps_the_last_site(project):
    assert project.build() == 0
    before = project.built("monsters/snake.html")
    project.edit(STOMP, "first 5", "first 8")
    assert project.build() == 1
    assert project.built("monsters/snake.html") == before


def test_a_folder_of_other_files_is_not_replaced(project, capsys):
    project.write("build/wiki/site/mine.txt", "mine")
    assert project.build() == 2
    assert "holds files that are not the wiki's" in capsys.readouterr().err
    assert project.built("mine.txt") == "mine"


def test_a_rebuild_drops_its_old_pages_and_keeps_what_the_user_added(project):
    project.page("weapons/whip", "Whip", body=CLIP)
    assert project.build() == 0
    project.write("build/wiki/site/.git/HEAD", "mine")
    project.write("build/wiki/site/CNAME", "also mine")
    for name in "abcd":
        project.write(f"build/wiki/cache/programs/{name}/notes", name)
    (project.root / "wiki/pages/weapons/whip.md").unlink()
    assert project.build() == 0
    assert (project.built(".git/HEAD"), project.built("CNAME")) == ("mine", "also mine")
    assert not (project.site / "weapons").exists()
    assert [project.built(f"../cache/programs/{name}/notes") for name in "abcd"] == list("abcd")


def test_a_scene_edited_during_a_build_leaves_no_answer_in_the_cache(project, capsys, monkeypatch):
    scene = "wiki/scenes/monsters/stomp.toml"
    project.edit(scene, "You drop", "Unlike in any other test, you drop")
    run = Program._run

    def edit_and_run(program, *arguments):
        if arguments[0] == "scene":
            project.edit(scene, "first 5", "first 9")
        return run(program, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Program, "_run", edit_and_run)
        assert project.build() == 2
    assert "stomp.toml changed during the build" in capsys.readouterr().err
    project.edit(scene, "first 9", "first 5")
    assert project.build() == 0


def test_an_unknown_pack_is_named(project, capsys):
    assert project.build("--pack", project.root / "no-such-pack") == 2
    assert "no-such-pack" in capsys.readouterr().err


def test_a_port_in_use_is_named(project, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert project.build("--serve", "--port", port) == 2
    assert f"cannot serve on port {port}" in capsys.readouterr().err


def test_check_looks_only_at_the_pages_given(project, capsys):
    project.edit(QUIRK, CLIP, "")
    assert project.build("--check", project.root / SNAKE) == 0
    assert project.build("--check", project.root / QUIRK) == 1
    assert "the page has no clip" in capsys.readouterr().err
