import pytest
from samples import FLAT, inputs


def pad(mapping, axes):
    return f"""
        window.pad = {{ index: 0, mapping: "{mapping}", axes: {axes}, buttons: Array(17).fill({{ pressed: false }}) }};
        navigator.getGamepads = () => [window.pad, null];
    """


def type_key(tab, code, key, **modifiers):
    kept = tab.send_key("keydown", code, key, **modifiers)
    tab.send_key("keyup", code, key)
    return kept


def presses(tab):
    return [line.removeprefix("press ") for line in inputs(tab.recording()) if line.startswith("press")]


def test_a_gamepad_plays_and_the_run_waits_when_it_is_unplugged(visit):
    tab = visit(FLAT, pad("standard", [0, 0]))
    tab.do("pad.axes[0] = 1")
    tab.play_frames(4)
    tab.do("pad.buttons[0] = { pressed: true }")
    tab.play_frames(4)
    tab.do("window.pad = null")
    tab.until(lambda: not tab.run["running"])
    tab.hold("x", 3)
    assert presses(tab) == ["right", "Z", "X"]
    assert {"release Z", "release right"} <= set(inputs(tab.recording()))


@pytest.mark.parametrize(
    ("axes", "hat_right"),
    [([0, 0, -1, 0, 0, -1, 0, 0], "pad.axes[6] = 1"), ([0] * 9 + [1.286], "pad.axes[9] = -3 / 7")],
    ids=["linux", "windows"],
)
def test_an_unmapped_pad_is_announced_and_goes_by_number(visit, axes, hat_right):
    tab = visit(FLAT)
    tab.do(pad("", axes))
    tab.until(lambda: "UNKNOWN GAMEPAD" in tab.status["message"])
    for change in [hat_right, "pad.buttons[1] = { pressed: true }", "pad.buttons[12] = { pressed: true }"]:
        tab.do(change)
        tab.play_frames(3)
    assert presses(tab) == ["right", "Z"]  # The original's button 2 jumps, and its 13 is no direction.


@pytest.mark.parametrize(
    ("jump", "freeze", "frame_on", "frame_back"),
    [(("KeyW", "z"), "!", ":", ";"), (("KeyY", "z"), "-", ".", ","), (("KeyZ", "я"), ".", "ю", "б")],
    ids=["french", "german", "russian"],
)
def test_letters_go_by_layout_and_tools_by_position(visit, jump, freeze, frame_on, frame_back):
    tab = visit(FLAT)
    type_key(tab, *jump)
    tab.play_frames(4)
    type_key(tab, "Slash", freeze)
    frame = tab.run["frame"]
    assert not tab.run["running"]
    type_key(tab, "Period", frame_on)
    assert tab.run["frame"] == frame + 1
    type_key(tab, "Comma", frame_back)
    assert tab.run["frame"] == frame
    assert presses(tab) == ["Z"]


def test_alt_caps_lock_and_the_iso_key_can_be_bound_and_help_names_them(visit):
    tab = visit(FLAT)
    assert not type_key(tab, "ArrowLeft", "ArrowLeft", altKey=True)  # The browser's Back.
    keys = {"JUMP": ("AltLeft", "Alt"), "ROPE": ("CapsLock", "CapsLock"), "BOMB": ("IntlBackslash", "<")}
    tab.menu("CONTROLS")
    for row, key in keys.items():
        tab.choose(row)
        type_key(tab, *key, altKey=row == "JUMP")
    tab.choose("TOOL KEYS", "MENU")
    type_key(tab, "KeyM", "m")
    tab.press("Escape", "Escape", "Escape")

    tab.click("Help")
    names = [tab.text(f'#help [data-key="{name}"]') for name in ["jump", "rope", "bomb", "menu", "attack"]]
    assert names == ["ALT", "CAPS LOCK", "<", "M", "X"]
    tab.click("Close")

    assert tab.send_key("keydown", "AltLeft", "Alt", altKey=True)
    tab.play_frames(2)
    for key in [("ArrowLeft", "ArrowLeft"), keys["ROPE"], keys["BOMB"]]:
        assert type_key(tab, *key, altKey=True)
        tab.play_frames(2)
    assert presses(tab) == ["Z", "left", "S", "A"]  # A run keeps the keys that it began with.
    tab.click("Menu")
    assert "RESUME" in tab.rows
