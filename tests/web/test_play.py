import time

from samples import FLAT, inputs, native, player_at

LISTEN = """
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, when);
    };
"""


def test_it_is_heard_though_a_worker_is_refused(visit):
    refuse = "window.Worker = function () { throw new DOMException('no', 'SecurityError'); };"
    tab = visit("#v=1&seed=60&level=1", LISTEN + refuse, sounds=True)
    tab.hold("z", 6)
    tab.until(lambda: tab.ask("window.loudest > 0.01"))


def test_a_run_by_keys_is_seen_and_heard_and_replays_natively_to_the_same_digest(visit):
    tab = visit("#v=1&seed=60&level=1", LISTEN, sounds=True)
    before = tab.find("#screen").screenshot_as_png
    tab.hold("ArrowLeft", 12)
    tab.hold("z", 6)
    tab.hold("s", 10)
    tab.until(lambda: tab.ask("window.loudest > 0.01"))
    assert tab.find("#screen").screenshot_as_png != before

    replay = tab.recording()
    assert native("replay", replay, "--digest").split("\n")[-2] == tab.digest
    assert player_at(replay, "last")[0] < player_at(replay, 0)[0] - 16
    assert "ropes: 3" in native("replay", replay)


def test_it_pauses_when_hidden_and_no_key_sticks(visit):
    tab = visit(FLAT)
    tab.key_down("ArrowRight")
    tab.play_frames(3)
    tab.do("dispatchEvent(new Event('blur'))")  # The key comes up in another window.
    assert not tab.run["running"]
    tab.hold("x", 3)

    tab.set_hidden(True)
    frame = tab.run["frame"]
    time.sleep(0.3)
    tab.set_hidden(False)
    time.sleep(0.3)
    assert tab.run["frame"] == frame
    assert sorted(inputs(tab.recording())[:3]) == ["press X", "press right", "release right"]


def test_quitting_goes_back_to_the_welcome(visit):
    tab = visit(FLAT)
    tab.hold("z", 3)
    tab.hold("Escape", 3)
    tab.press("F10")
    tab.until(lambda: (tab.run or {}).get("welcome"))


def test_rewind_and_the_timeline(visit):
    tab = visit(FLAT)
    tab.hold("ArrowRight", 20)
    tab.key_down("Backspace")
    tab.until(lambda: tab.run["frame"] < 10)
    tab.key_up("Backspace")
    tab.hold("ArrowLeft", 5)
    tab.press("t")
    frame = tab.run["frame"]
    tab.click("One frame back")
    assert tab.run["frame"] == frame - 1
    tab.click("Take over")
    tab.hold("z", 3)
    assert not tab.run["watching"]


def test_the_editor_saves_a_level_that_lasts(visit):
    tab = visit(FLAT)
    tab.menu("LEVEL EDITOR")
    assert tab.run is None
    tab.press("Control+s", *"mine")
    blank = tab.downloaded(lambda: tab.press("Enter")).read_text()
    tab.paint()
    saved = tab.downloaded(lambda: tab.press("Control+s"))
    assert saved.name == "mine.lvl"
    assert sum(old != new for old, new in zip(blank, saved.read_text(), strict=True)) == 1
    tab.until(lambda: "/data/levels/mine.lvl" in tab.stored_paths())
    tab.set_hidden(True)
    assert tab.open().exported()[f"levels/{saved.name}"] == saved.read_bytes()


def test_the_escape_that_leaves_full_screen_pauses_and_the_button_does_not(visit):
    tab = visit(FLAT)
    for leave, pauses in [(lambda: tab.press("F4"), False), (lambda: tab.do("document.exitFullscreen()"), True)]:
        tab.click("Full screen")
        tab.find("body.full-screen")
        tab.hold("x", 3)
        leave()  # The second is all that the page hears of Escape, which WebDriver cannot press for the browser.
        tab.find("body:not(.full-screen)")
        tab.hold("c", 3)
        assert tab.run["paused"] == pauses


def test_leaving_warns_of_a_run_that_counts_and_of_an_unsaved_level(visit):
    tab = visit(FLAT)
    tab.hold("z", 2)
    assert not tab.warns_of_leaving
    tab.paint_in_editor()
    assert tab.warns_of_leaving
    tab.press("Control+s", *"mine", "Enter")
    assert not tab.warns_of_leaving

    other = visit()
    other.start_run_that_counts()
    assert other.warns_of_leaving
