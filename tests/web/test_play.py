from playwright.sync_api import expect
from tab import FLAT, native, player_at

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LISTEN = """
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, when);
    };
"""
PAD = """
    window.pad = { index: 0, axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad, null];
"""


def inputs(replay):
    lines = [line.split() for line in replay.read_text().split("\n")]
    return [" ".join(words[1:]) for words in lines if words[1:2] in (["press"], ["release"])]


def test_a_run_by_keys_is_seen_and_heard_and_replays_natively_to_the_same_digest(visit):
    tab = visit("#v=1&seed=60&level=1", LISTEN)
    before = tab.page.locator("#screen").screenshot()
    tab.hold("ArrowLeft", 12)
    tab.hold("z", 6)
    tab.hold("s", 10)
    tab.until(lambda: tab.page.evaluate("window.loudest > 0.01"))
    assert tab.page.locator("#screen").screenshot() != before

    tab.press("Tab", *["ArrowDown"] * 4, "Enter", "ArrowUp", "ArrowUp")  # Study this run, then its last tool.
    replay = tab.downloaded(lambda: tab.press("Enter"))
    assert native("replay", replay, "--digest").split("\n")[-2] == tab.digest
    assert player_at(replay, "last")[0] < player_at(replay, 0)[0] - 16
    assert "ropes: 3" in native("replay", replay)


def test_two_thumbs_play_upright_and_sideways(visit):
    tab = visit(FLAT, **PHONE)

    def touch(*controls, frames):
        boxes = [tab.page.locator(f'[data-control="{name}"]').bounding_box() for name in controls]
        points = [
            {"id": at, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for at, box in enumerate(boxes)
        ]
        tab.device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        tab.play_frames(frames)
        tab.device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tab.play_frames(2)

    def check_layout():
        size, screen = tab.page.viewport_size, tab.page.locator("#screen").bounding_box()
        assert screen["width"] >= 350
        for control in tab.page.locator("#controls button, #cross").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 36
            assert 0 <= box["x"] <= size["width"] - box["width"] and 0 <= box["y"] <= size["height"] - box["height"]
            beside = box["x"] + box["width"] <= screen["x"] or box["x"] >= screen["x"] + screen["width"]
            assert beside or box["y"] >= screen["y"] + screen["height"]
        expect(tab.page.locator("footer")).to_be_in_viewport()

    check_layout()
    touch("right", "jump", frames=10)
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.play_frames(20)
    check_layout()
    touch("bomb", frames=2)
    replay = tab.recording()
    assert inputs(replay)[:2] == ["press right", "press Z"]
    assert player_at(replay, "last")[0] > player_at(replay, 0)[0] + 16
    assert "bombs: 3" in native("replay", replay)


def test_a_gamepad_plays_and_lets_go_when_unplugged(visit):
    tab = visit(FLAT, PAD)
    tab.page.evaluate("pad.axes[0] = 1")
    tab.play_frames(4)
    tab.page.evaluate("pad.buttons[0] = { pressed: true }")
    tab.play_frames(4)
    tab.page.evaluate("pad = null")
    tab.play_frames(3)
    assert sorted(inputs(tab.recording())) == ["press Z", "press right", "release Z", "release right"]


def test_it_pauses_when_hidden_and_no_key_sticks(visit):
    tab = visit(FLAT)
    tab.keys.down("ArrowRight")
    tab.play_frames(3)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")  # The key comes up in another window.
    assert not tab.run["running"]
    tab.hold("x", 3)

    tab.set_hidden(True)
    frame = tab.run["frame"]
    tab.page.wait_for_timeout(300)
    tab.set_hidden(False)
    tab.page.wait_for_timeout(300)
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
    tab.keys.down("Backspace")
    tab.until(lambda: tab.run["frame"] < 10)
    tab.keys.up("Backspace")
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
    tab.press("Tab", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    assert tab.run is None
    tab.press("Control+s")
    tab.keys.type("mine")
    blank = tab.downloaded(lambda: tab.press("Enter")).read_text()
    tab.page.locator("#screen").click(position={"x": 200, "y": 100})
    saved = tab.downloaded(lambda: tab.press("Control+s"))
    assert saved.name == "mine.lvl"
    assert sum(old != new for old, new in zip(blank, saved.read_text(), strict=True)) == 1
    tab.set_hidden(True)
    assert tab.open().exported()[f"levels/{saved.name}"] == saved.read_bytes()
