import pytest

from whipcrack import BadInputError, Game


def test_a_replay_of_the_ports_needs_the_original(tmp_path):
    path = tmp_path / "port.txt"
    path.write_text("room rScreenInit\nframes 2\n")
    with pytest.raises(BadInputError, match=r"needs the pack 'original'.*whipcrack import"):
        Game.from_replay(path)
    with pytest.warns(UserWarning, match="recorded with the pack 'original'"):
        assert Game.from_replay(path, pack="builtin").frames == 2


@pytest.mark.parametrize("text", ["frames 2", "start level 1\nframes 2"])
def test_a_replay_that_names_no_pack_says_which_it_took(tmp_path, text):
    (tmp_path / "run.txt").write_text(text)
    with pytest.warns(UserWarning, match="names no pack, so it plays with 'builtin'"):
        assert Game.from_replay(tmp_path / "run.txt").frames == 2


def test_saving_a_replay_replaces_only_a_replay(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("seed 42 # has a jetpack")
    with pytest.raises(BadInputError, match="not a replay"):
        Game().save_replay(notes)
    assert notes.read_text() == "seed 42 # has a jetpack"
    for seed in (1, 2):
        Game(seed).save_replay(tmp_path / "run.txt")
    assert Game.from_replay(tmp_path / "run.txt").seed == 2
