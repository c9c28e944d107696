"""The logic of scripts/mutate.py, with no compiler."""

import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[2] / "scripts"))

from mutation.driver import Outcome
from mutation.ledger import Ledger
from mutation.numbers import Change, find_numbers
from mutation.rewriting import rewrite
from mutation.survivors import listing, reasons_in
from mutation.trials import survey, try_change

SOURCE = """// constexpr int unseen = 1;
struct Gun {
    Kind kind;
    int recoil = 3;
    static constexpr int barrels = 2;
};
constexpr Gun spare{Kind::Bow};
constexpr auto guns = std::to_array<Gun>({{Kind::Pistol, 7, "9 MM"}, {Kind::Shotgun, -1'000, '5'}});
constexpr std::array<Real, 2> speeds{0.5_r, 0};
constexpr auto same_speeds = speeds;
constexpr auto rock = either<10, put<Block2>>;
constexpr int twice(int number) { return 2 * number; }
template <int Odds, auto Rare>
void either(Site& site) { one_in(Odds); }
"""
NUMBERS = find_numbers({"guns.cpp": SOURCE})
MANY = find_numbers({"many.cpp": "constexpr std::array many{" + "5, " * 200 + "};"})


class FakeDriver:
    def __init__(self, judge):
        self.judge = judge
        self.plays = 0
        self.seconds = 0.0

    def play(self, _scene, values, _limit):
        self.plays += 1
        return self.judge(values)


def measure(folder, driver, stamp="one"):
    ledger = Ledger(folder / "ledger.json", stamp)
    catches = try_change(Change.UP, MANY, survey(sorted(folder.glob("*.toml")), driver, ledger), driver)
    ledger.save()
    return {index: catch.outcome for index, catch in catches.items()}


def failing_if(condition):
    return FakeDriver(lambda values: Outcome.FAILED if condition(values) else Outcome.PASSED)


def test_numbers_are_those_of_constants_tables_and_defaults():
    assert [number.key.removeprefix("guns.cpp ") for number in NUMBERS] == [
        "Gun.recoil = 3",
        "barrels = 2",
        "guns[Pistol] = 7",
        "guns[Shotgun] = 1'000",
        "speeds#1 = 0.5_r",
        "speeds#2 = 0",
        "rock = 10",
    ]


def test_a_number_changes_by_a_step_and_never_changes_sign():
    assert [[number.changed(change) for change in Change] for number in NUMBERS[3:6]] == [
        [1001, 999, 2000],
        [0.6, 0.4, 1],
        [1, None, None],
    ]


def test_whatever_is_made_from_a_switch_stops_being_constexpr():
    text = rewrite({"guns.cpp": SOURCE}, NUMBERS)["guns.cpp"]
    assert "static inline const int barrels = mutation::varied(1, 2);" in text
    assert "static const Gun spare" in text
    assert "static const auto same_speeds" in text
    assert "constexpr auto rock = either<mutation::packed(6, 10), put<Block2>>;" in text
    assert "one_in(mutation::unpacked(Odds))" in text


def test_each_catch_is_of_one_number_and_names_its_outcome(tmp_path):
    (tmp_path / "scene.toml").write_text("one")
    driver = FakeDriver(lambda it: Outcome.CRASHED if 150 in it else Outcome.FAILED if 5 in it else Outcome.PASSED)
    assert measure(tmp_path, driver) == {5: Outcome.FAILED, 150: Outcome.CRASHED}
    assert driver.plays < 40


def test_numbers_that_fail_only_together_are_not_caught(tmp_path):
    (tmp_path / "scene.toml").write_text("one")
    assert measure(tmp_path, failing_if(lambda values: 5 in values and 150 in values)) == {}


@pytest.mark.parametrize("other", [6, 10])
def test_two_changes_do_not_hide_each_other(tmp_path, other):
    (tmp_path / "scene.toml").write_text("one")
    assert measure(tmp_path, failing_if(lambda values: (5 in values) != (other in values))).keys() == {5, other}


def test_a_scene_that_always_fails_catches_nothing(tmp_path):
    (tmp_path / "scene.toml").write_text("one")
    assert measure(tmp_path, failing_if(lambda _: True)) == {}


def test_a_scene_that_is_skipped_catches_nothing_and_is_tried_again_later(tmp_path):
    (tmp_path / "scene.toml").write_text("one")
    assert measure(tmp_path, FakeDriver(lambda _: Outcome.SKIPPED)) == {}
    assert measure(tmp_path, failing_if(lambda values: 5 in values)).keys() == {5}


def test_results_last_until_the_scene_or_the_rules_change(tmp_path):
    (tmp_path / "scene.toml").write_text("one")
    measure(tmp_path, failing_if(lambda values: 5 in values))
    driver = failing_if(lambda values: 9 in values)
    assert measure(tmp_path, driver).keys() == {5}
    assert driver.plays == 0
    (tmp_path / "scene.toml").write_text("two")
    assert measure(tmp_path, driver).keys() == {9}
    assert measure(tmp_path, failing_if(lambda values: 7 in values), stamp="two").keys() == {7}


def test_the_list_keeps_reasons_drops_the_caught_and_adds_the_new():
    reasons = reasons_in("# Only drawn.\na\nb\n\n# A capacity.\nc\n")
    assert listing(["b", "d"], reasons) == "# Only drawn.\nb\n\n# No scene yet.\nd\n"
