from urllib.parse import parse_qs

from samples import FLAT, inputs, native, player_at, unpacked


def control(tab, name):
    return tab.middle_of(f'[data-control="{name}"]')


def test_two_thumbs_play_upright_and_sideways(visit):
    tab = visit(FLAT, phone=True)

    def hold(*names, frames):
        tab.touch(*(control(tab, name) for name in names))
        tab.play_frames(frames)
        tab.touch()
        tab.play_frames(2)

    def check_layout(width, height):
        screen = tab.box(tab.find("#screen"))
        assert screen["width"] >= 350
        for box in map(tab.box, tab.all("#controls button, #cross")):
            assert min(box["width"], box["height"]) >= 36
            assert box["left"] >= 0 and box["right"] <= width and box["top"] >= 0 and box["bottom"] <= height
            assert box["right"] <= screen["left"] or box["left"] >= screen["right"] or box["top"] >= screen["bottom"]
        assert tab.box(tab.find("footer"))["bottom"] <= height

    check_layout(360, 640)
    hold("right", "jump", frames=10)
    tab.become_phone(640, 360)
    tab.play_frames(20)
    check_layout(640, 360)
    hold("bomb", frames=2)
    replay = tab.recording()
    assert inputs(replay)[:2] == ["press right", "press Z"]
    assert player_at(replay, "last")[0] > player_at(replay, 0)[0] + 16
    assert "bombs: 3" in native("replay", replay)


def test_a_replay_has_a_long_slider_and_stops_at_a_tap(visit):
    tab = visit(phone=True)
    tab.drop("run.txt", b"# pack builtin fadec9461ac48f6f\nstart level 1\nframes 3000\n")
    tab.until(lambda: tab.run["watching"] and tab.run["running"])
    for width, height in [(320, 454), (568, 260)]:
        tab.become_phone(width, height)
        tab.play_frames(5)
        assert tab.box(tab.find("#place"))["width"] >= 150
        assert all(tab.box(button)["right"] <= width for button in tab.all("#transport button, nav button"))
    tab.tap(tab.middle_of("#screen"))
    tab.until(lambda: not tab.run["running"])


def test_on_the_pause_screen_bomb_and_rope_say_what_they_do(visit):
    tab = visit(FLAT, phone=True)

    def labels():
        return [tab.text(f'[data-control="{name}"]') for name in ["bomb", "rope"]]

    tab.tap(control(tab, "jump"))
    tab.play_frames(3)
    assert labels() == ["Bomb", "Rope"]
    tab.tap(control(tab, "pause"))
    tab.until(lambda: labels() == ["Bomb\nGive up", "Rope\nQuit"])
    tab.tap(control(tab, "bomb"))
    tab.until(lambda: tab.hearts <= 0 and labels() == ["Bomb", "Rope"])


def test_menu_rows_and_the_editors_tiles_take_a_finger(visit):
    tab = visit(FLAT, phone=True)
    screen = tab.box(tab.find("#screen"))

    def row_under(y):
        tab.touch((screen["x"] + 100, screen["y"] + y))
        row = tab.ask("whipcrack.menu().cursor")
        tab.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        return row

    tab.do("document.getElementById('notices').replaceChildren()")
    tab.tap(tab.middle_of("#menu"))
    tab.until(lambda: tab.rows)
    tab.play_ticks()
    assert [row_under(58 + 44 * row) for row in range(4)] == [0, 1, 2, 3]

    for _ in range(tab.rows.index("LEVEL EDITOR") - 3):
        tab.tap(control(tab, "down"))
    tab.tap(control(tab, "jump"))
    tab.until(lambda: tab.run is None)
    tab.play_ticks()
    for x in [92, 128, 140]:  # The first two are on one tile.
        tab.tap((screen["x"] + x, screen["y"] + 130))
    tab.until(lambda: tab.status["unsaved"])
    drawn = unpacked(parse_qs(tab.share()[0])["lvl"][0])
    assert b"".join(drawn.split()[:32]).count(b"1") == 2
