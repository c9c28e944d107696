"""A link opens what its sender sees."""

import itertools
import json
import subprocess
from urllib.parse import parse_qs

import pytest
from samples import DENY, FLAT, MARK, PROGRAM, ROOT, level, native, packed, save, unpacked, zipped

CHAIN = {"my cave.lvl": level(hearts=11, then="THE DEEP"), "the deep.lvl": level(author="DEEP")}
EQUIPPED = "seed 4\nstart level 3\nset jetpack 1\nset life 30\nframes 5\n"
TO_LEVEL_2 = "seed 60\nstart level 1\nat 584 488\nframes 90\n5 hold up 3\n50 hold X 2\n60 hold X 2\n70 hold X 2\n"
WHOLE_GAME = "".join(
    ["seed 3\nframes 220\n40 hold left 70\n140 hold up 3\n"]
    + [f'highscore {millions * 10**6 + 1} "A"\n' for millions in range(9, -1, -1)]
    + [f"{frame} hold enter 2\n" for frame in range(2, 30, 4)]
)


def frame_of(tab, frame):
    """The digest of a frame of the run on the screen."""
    return next(
        line for line in native("replay", tab.recording(), "--digest").split("\n") if line.startswith(f"{frame} ")
    )


def levels_of(tab):
    return tab.exported_from("levels")


def caves_of(digest):
    """The room and the random state, which all that was generated has moved."""
    return digest.split()[1:3]


def test_a_seed_and_a_replay_go_by_link_with_no_private_level(visit):
    maker = visit()
    maker.drop("private.lvl", level(hearts=11))
    maker.until(lambda: maker.hearts == 11)
    link, remark = maker.share("seed", seed="-7", level="6")
    assert link.endswith("&seed=-7&level=6") and "other caves" in remark

    maker.follow(link)
    maker.until(lambda: maker.run["seed"] == -7)
    assert maker.share("seed") == (link, remark.partition("screen. ")[2])
    maker.hold("ArrowRight", 10)
    for sort in ["caves", "replay"]:
        link, _ = maker.share(sort)
        assert b"private" not in unpacked(parse_qs(link)[sort][0])
    friend = visit(link)
    friend.until(lambda: not friend.run["running"])
    assert friend.run["watching"] and friend.digest == maker.digest


def test_a_seed_opens_the_senders_caves_whatever_the_settings_and_packs(visit, tmp_path):
    maker, friend = visit("#seed=9&level=2"), visit()
    usual, usual_link = maker.digest, maker.share("seed")[0]
    friend.import_saves(zipped(MARK | {"save.txt": save(settings__high_detail="no")}))
    friend.follow("#seed=9&level=2")
    friend.until(lambda: friend.run["seed"] == 9)
    plain, plain_link = friend.digest, friend.share("seed")[0]
    assert caves_of(plain) != caves_of(usual)
    assert (frame_of(maker.open(plain_link), 0), frame_of(friend.open(usual_link), 0)) == (plain, usual)
    friend.press("F7")
    friend.until(lambda: friend.run["running"] and friend.run["frame"] > 2)
    assert frame_of(friend, 0) == usual


def test_a_link_outlasts_what_mail_and_chat_do_to_it(visit):
    tab = visit()
    changes = ["#v=2&amp;seed={}&amp;level=2", "#v%3D2%26seed%3D{}%26level%3D2"]
    changes += ["#v=2&seed={}&level=2" + tail for tail in (").", "?fbclid=a&utm_source=b")]
    for seed, link in enumerate(changes, 11):
        tab.follow(link.format(seed))
        tab.until(lambda seed=seed: tab.run["seed"] == seed)
    tab.follow("#v=1&")
    tab.says("cut off")


def test_a_seed_takes_its_pack_along_or_is_refused(visit, tmp_path):
    subprocess.run([PROGRAM, "pack", "export", tmp_path / "mod", "--pack", "builtin"], check=True, capture_output=True)
    chunks = json.loads((tmp_path / "mod/chunks.json").read_text())
    mod = {
        "packs/mod/pack.json": json.dumps({"format": 1, "name": "mod", "credit": "A test."}),
        "packs/mod/chunks.json": json.dumps({pool: choices[::-1] for pool, choices in chunks.items()}),
        "packs.txt": "# whipcrack-packs 1\npacks/mod\n",
    }
    modder, friend = visit(), visit("#seed=9")
    usual, usual_link = friend.digest, friend.share("seed")[0]
    modder.import_saves(zipped(MARK | mod))
    modder.follow("#seed=9")
    modder.until(lambda: modder.run["seed"] == 9)
    assert modder.digest != usual
    link, remark = modder.share("seed")
    assert "only for someone who has the pack 'mod'" in remark
    friend.follow(link)
    friend.says("needs the pack 'mod'")
    friend.import_saves(zipped(MARK | mod))
    friend.until(lambda: "# pack mod " in friend.recording().read_text())
    assert friend.run["seed"] == 9
    assert frame_of(modder.open(usual_link), 0) == usual


@pytest.mark.parametrize(
    ("run", "why"),
    [(EQUIPPED, "equipment"), (TO_LEVEL_2, "played before"), (WHOLE_GAME, "played before")],
    ids=["equipment", "level 2", "whole game"],
)
def test_caves_that_no_seed_opens_go_by_the_way_to_them(visit, run, why):
    maker = visit()
    maker.drop("run.txt", run.encode())
    maker.until(lambda: maker.run["watching"])
    maker.press("End")
    link, remark = maker.share("seed")
    assert link == "" and why in remark

    friend = visit(maker.share("caves")[0])
    lines = native("replay", maker.recording(), "--digest").splitlines()
    *_, (_, last_room) = ((room, list(part)) for room, part in itertools.groupby(lines, lambda line: line.split()[1]))
    assert friend.digest == last_room[2]
    assert not friend.run["watching"] and not friend.run["running"]
    friend.hold("z", 3)


def test_the_title_has_no_seed_to_share(visit):
    link, remark = visit().share("seed")
    assert link == "" and "does not come from a seed" in remark


def test_a_chain_goes_whole_under_its_names_and_lasts(visit):
    maker = visit()
    maker.drop("private.lvl", level())
    maker.says("private.lvl")
    maker.drop("my cave.lvl", CHAIN["my cave.lvl"], **{"the deep.lvl": CHAIN["the deep.lvl"]})
    maker.until(lambda: maker.hearts == 11)
    link, remark = maker.share("lvl")
    assert "my cave.lvl, the deep.lvl." in remark

    friend = visit(link)
    assert friend.hearts == 11
    friend.until(lambda: len(friend.stored_paths()) > 2)
    assert levels_of(friend.open(link).open()) == CHAIN


def test_a_chain_whose_name_is_taken_is_numbered_and_still_leads_on(visit):
    tab = visit()
    tab.drop("The Deep.lvl", level(author="MINE"))
    tab.says("The Deep.lvl")
    link = "#v=2&name=my+cave&name=the+deep" + "".join(f"&lvl={packed(data)}" for data in CHAIN.values())
    tab.follow(link)
    tab.says("my cave-2.lvl, the deep-2.lvl")
    assert levels_of(tab.open(link)) == {
        "The Deep.lvl": level(author="MINE"),
        "my cave-2.lvl": level(hearts=11, then="THE DEEP-2"),
        "the deep-2.lvl": CHAIN["the deep.lvl"],
    }
    assert "my cave-2.lvl, the deep-2.lvl." in tab.share("lvl")[1]


def test_share_in_the_editor_shares_the_level_as_it_is(visit):
    tab = visit(FLAT)
    tab.paint_in_editor()
    link, _ = tab.share()
    saved = tab.downloaded(lambda: tab.press("Control+s", *"mine", "Enter"))
    assert [unpacked(letters) for letters in parse_qs(link)["lvl"]] == [saved.read_bytes()]
    assert parse_qs(tab.share()[0])["name"] == ["mine"]


def test_a_linked_level_that_is_saved_in_the_editor_lasts(visit):
    tab = visit()
    tab.menu("LEVEL EDITOR")
    tab.follow(FLAT)
    tab.says("link.lvl")
    tab.paint()
    saved = tab.downloaded(lambda: tab.press("Control+s")).read_bytes()
    tab.set_hidden(True)
    assert levels_of(tab.open()) == {"link.lvl": saved} != {"link.lvl": level()}


def test_a_reload_opens_the_linked_level_as_it_is_now_and_keeps_no_second(visit):
    tab = visit(FLAT)
    tab.menu("LEVEL EDITOR")
    tab.press("Control+o")
    tab.choose("link")
    tab.press("l", "ArrowDown", "ArrowDown", "ArrowRight", "Escape")  # One more heart.
    saved = tab.downloaded(lambda: tab.press("Control+s")).read_bytes()
    tab.set_hidden(True)
    tab.reload()
    assert tab.hearts == 8 and levels_of(tab) == {"link.lvl": saved}
    assert tab.open(FLAT).hearts == 7


@pytest.mark.parametrize(("link", "before"), [(FLAT, DENY), ("?embed" + FLAT, "")], ids=["no storage", "embedded"])
def test_a_reload_follows_the_link_again_where_nothing_was_kept(visit, link, before):
    tab = visit(link, before=before)
    tab.reload()
    assert tab.hearts == 7


def test_no_link_or_file_ends_a_run_that_counts_unasked(visit):
    tab = visit()
    tab.start_run_that_counts()
    digest, demo = tab.digest, (ROOT / "content/demo.txt").read_bytes()
    for link in ["#seed=2", "#v=2&seed=3&level=1", f"#v=2&caves={packed(b'start level 2')}"]:
        tab.follow(link)
        tab.choose("KEEP PLAYING")
        assert tab.digest == digest
    for arrive, way_back in [
        (lambda: tab.follow(FLAT), "END THE TEST RUN"),
        (lambda: tab.follow(f"#replay={packed(demo)}"), "CLOSE THIS REPLAY"),
        (lambda: tab.drop("flat.lvl", level()), "END THE TEST RUN"),
        (lambda: tab.drop("demo.txt", demo), "CLOSE THIS REPLAY"),
    ]:
        arrive()
        tab.until(lambda: tab.digest != digest)
        tab.menu(way_back)
        assert tab.digest == digest and tab.status["atStake"]
    tab.follow("#seed=4")
    tab.choose("END IT")
    assert tab.run["seed"] == 4 and not tab.run["running"] and not tab.status["atStake"]
