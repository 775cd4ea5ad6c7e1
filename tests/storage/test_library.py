"""Saving, and every way in which it can fail."""

import errno
import json
import os
import sys
from pathlib import Path

import pytest

from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError, spare_path
from mdapp.storage.library import Library
from mdapp.storage.settings import Settings, SettingsFile
from tests.matches import example

DAMAGE = {
    "empty": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "cut off": lambda data: data[:-20],
}
STEPS = {
    "make the folder": (Path, "mkdir", errno.EROFS),
    "open": (Path, "open", errno.EACCES),
    "sync": (os, "fsync", errno.ENOSPC),
    "rename": (Path, "replace", errno.EACCES),
}


@pytest.fixture
def library(data_folder):
    return Library(data_folder, GAMES)


@pytest.fixture
def game():
    return example("dance-six-players")


def break_step(patch, step):
    owner, name, code = STEPS[step]

    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    patch.setattr(owner, name, fail)


def lengths(library, entries):
    return sorted(len(library.read(entry.path)[0].history) for entry in entries)


def test_a_finished_game_moves_shelves_and_is_there_once(library, game):
    save = library.new_save("dance")
    save.write(game.fork(5))
    save.write(game)
    save.write(game)
    assert (library.unfinished(), lengths(library, library.finished())) == ([], [len(game.history)])


def test_a_new_game_never_destroys_an_unfinished_one(library, game):
    for count in (4, 6):
        library.new_save("dance").write(game.fork(count))
    assert lengths(library, library.unfinished()) == [4, 6]


def test_two_copies_of_the_app_never_overwrite_each_other(library, game):
    first = library.new_save("dance")
    first.write(game.fork(4))
    second = library.claim(library.unfinished()[0])
    first.write(game.fork(5))
    second.write(game.fork(9))
    first.write(game.fork(6))
    assert lengths(library, library.unfinished()) == [6, 9]


@pytest.mark.parametrize("step", STEPS)
def test_a_save_that_fails_at_any_step_harms_nothing_and_the_next_catches_up(
    library, game, monkeypatch, step
):
    save = library.new_save("dance")
    save.write(game.fork(4))
    with monkeypatch.context() as patch:
        break_step(patch, step)
        with pytest.raises(OSError, match="Errno"):
            save.write(game.fork(5))
    assert lengths(library, library.unfinished()) == [4]
    assert not list(library.unfinished_folder.glob(".*"))
    save.write(game.fork(6))
    assert lengths(library, library.unfinished()) == [6]


@pytest.mark.parametrize("step", STEPS)
def test_a_setting_that_could_not_be_saved_holds_and_is_saved_with_the_next(data_folder, monkeypatch, step):
    document = SettingsFile(data_folder)
    document.update(volume=0.25)
    with monkeypatch.context() as patch:
        break_step(patch, step)
        with pytest.raises(OSError, match="Errno"):
            document.update(muted=True)
    assert document.value.muted
    document.update(speed=3.0)
    assert SettingsFile(data_folder).value == Settings(volume=0.25, muted=True, speed=3.0)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_kept_and_its_spare_is_used(library, game, damage):
    save = library.new_save("dance")
    save.write(game.fork(7))
    bad = DAMAGE[damage](save.path.read_bytes())
    save.path.write_bytes(bad)
    assert len(library.read_without_repair(save.path).history) == 7
    match, notice = library.read(save.path)
    assert (len(match.history), "backup" in str(notice)) == (7, True)
    assert [path.read_bytes() for path in library.unfinished_folder.glob("*.damaged")] == [bad]
    assert library.read(save.path)[1] is None


def test_a_damaged_save_with_no_spare_is_set_aside(library, game):
    save = library.new_save("dance")
    save.write(game.fork(7))
    save.path.write_bytes(b"")
    spare_path(save.path).unlink()
    with pytest.raises(BadFileError, match="no backup"):
        library.read(save.path)
    assert (library.unfinished(), len(list(library.unfinished_folder.glob("*.damaged")))) == ([], 1)


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_come_from_their_spare(data_folder, damage):
    path = data_folder / "settings.json"
    SettingsFile(path.parent).update(muted=True)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    document = SettingsFile(path.parent)
    assert (document.value.muted, "backup" in str(document.notice)) == (True, True)


def test_newer_settings_are_left_untouched(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 2, "muted": "sometimes"}')
    document = SettingsFile(path.parent)
    document.update(speed=3.0)
    assert "newer version" in str(document.notice)
    assert path.read_text() == '{"format": 2, "muted": "sometimes"}'


def test_two_copies_keep_each_others_settings_and_unknown_ones(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 1, "hats": 3}')
    first, second = SettingsFile(path.parent), SettingsFile(path.parent)
    first.update(muted=True)
    second.update(speed=3.0)
    assert json.loads(path.read_text()) == {"format": 1, "hats": 3, "muted": True, "speed": 3.0}


def test_a_value_that_would_not_be_read_back_is_not_written(tmp_path):
    document = SettingsFile(tmp_path)
    document.update(volume=0.25)
    with pytest.raises(OSError, match="volume"):
        document.update(volume=7)
    assert SettingsFile(tmp_path).value == Settings(volume=0.25)


@pytest.mark.parametrize("limit", ["records.MAX_MOVES", "limits.MAX_BYTES", "limits.MAX_VALUES"])
def test_a_game_beyond_any_limit_is_not_written(library, game, monkeypatch, limit):
    save = library.new_save("dance")
    save.write(game.fork(4))
    monkeypatch.setattr(f"mdapp.storage.{limit}", 10)
    with pytest.raises(OSError, match="longer than"):
        save.write(game.fork(20))
    monkeypatch.undo()
    assert lengths(library, library.unfinished()) == [4]


def test_a_game_is_saved_taken_filed_and_deleted_on_every_system(system, library, game):
    """On Windows a scanner holds each file for a moment."""
    library.new_save("dance").write(game.fork(4))
    save = library.claim(*library.unfinished())
    save.write(game)
    assert (library.unfinished(), lengths(library, library.finished())) == ([], [len(game.moves)])
    assert set(library.finished_folder.iterdir()) == {save.path, spare_path(save.path)}
    library.delete(save.path)
    assert list(library.finished_folder.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot open a folder")
def test_a_mac_is_asked_to_empty_the_drives_cache_after_every_rename(imitate, library, game):
    mac, save = imitate("macos"), library.new_save("dance")
    save.write(game.fork(4))
    assert [command for _, command in mac.called("fcntl")] == [51, 51]  # the file, and its folder
    library.claim(*library.unfinished()).write(game)
    assert len(mac.called("fcntl")) == 2 + 1 + 2
