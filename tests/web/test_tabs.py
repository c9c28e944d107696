"""Two tabs of one player's."""

from samples import level

NO_LOCKS = "Object.defineProperty(navigator, 'locks', { value: undefined });"


def copies(tab):
    return [path for path in tab.stored_paths() if path.startswith("/data/recovery/")]


def beside_unsaved_work(visit, before=""):
    one = visit(before=before)
    one.paint_in_editor()
    one.until(lambda: copies(one))
    other = visit(beside=one)
    other.menu("LEVEL EDITOR")
    return one, other


def test_a_tabs_unsaved_work_is_offered_only_once_that_tab_is_gone(visit):
    one, other = beside_unsaved_work(visit)
    assert other.rows == []

    def listed():
        other.press("Control+o")
        rows = other.rows
        other.press("Escape")
        return rows

    assert "untitled" not in listed()
    one.open()
    other.until(lambda: "untitled" in listed())


def test_runs_that_begin_in_one_second_have_a_recording_each(visit):
    deaf_and_timeless = "BroadcastChannel.prototype.postMessage = () => {}; Date.now = () => 1251806400000;"
    one = visit(before=deaf_and_timeless)
    other = visit(beside=one)
    for seed, tab in enumerate([one, other], 7):
        tab.follow(f"#seed={seed}")
        tab.until(lambda tab=tab, seed=seed: tab.run["seed"] == seed)
        tab.hold("ArrowRight", 2)
    one.until(lambda: len([path for path in one.stored_paths() if "/recordings/" in path]) == 2)


def test_a_hidden_tab_puts_back_its_copy_that_another_has_deleted(visit):
    count_deletions = """const { delete: remove } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.delete = function (path) { window.deleted = path; return remove.call(this, path); };"""
    one, other = beside_unsaved_work(visit, NO_LOCKS + count_deletions)
    (copy,) = copies(one)
    one.set_hidden(True)
    other.choose("DELETE THEM")
    other.until(lambda: other.ask("window.deleted") == copy)
    other.until(lambda: copies(other) == [copy])


def test_the_title_plays_a_level_that_another_tab_has_saved(visit):
    one = visit()
    one.until(lambda: one.hold("x", 2) or "rTitle" in one.digest)
    other = visit(beside=one)
    other.drop("cave.lvl", level(hearts=11))
    one.until(lambda: "cave.lvl" in one.exported_from("levels"))
    one.hold("x", 3)
    for key in ["F3", *"cave", "Enter"]:
        one.hold(key, 2)
        one.play_frames(2)
    one.until(lambda: one.hearts == 11, seconds=20)
