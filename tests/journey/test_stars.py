"""Stars are never lost, and they open the road."""

import errno
import os

import pytest

from mdapp.core.seats import Face
from mdapp.journey.places import STOPS
from mdapp.journey.progress import Progress
from mdapp.storage import stars
from mdapp.storage.stars import Star, StarFolder


def solved(*stops):
    return Progress({stop: {Star.SOLVED} for stop in stops})


def test_two_copies_of_the_app_add_to_each_other(tmp_path):
    one, other = StarFolder(tmp_path), StarFolder(tmp_path)
    one.add("jo", "fit-01", {Star.SOLVED, Star.FEAT})
    other.add("jo", "fit-01", {Star.SOLVED, Star.UNAIDED})
    other.add("../Jo/:+", "win-01", {Star.SOLVED})
    assert one.of(["jo"]) == other.of(["jo"]) == {"fit-01": set(Star)}
    assert set(one.of(["jo", "../Jo/:+"])) == {"fit-01", "win-01"}


def test_neither_damage_nor_a_clock_set_back_loses_one(tmp_path):
    StarFolder(tmp_path).add("jo", "2027-01-05-waz", {Star.SOLVED})
    for file in tmp_path.iterdir():
        file.write_bytes(b"\xff\0garbage")
        os.utime(file, (0, 0))
    for stray in ("desktop.ini", "a+b", "+++"):
        (tmp_path / stray).touch()
    assert StarFolder(tmp_path).of(["jo"]) == {"2027-01-05-waz": {Star.SOLVED}}


def test_a_star_that_cannot_be_written_counts_and_goes_with_the_next(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    folder = StarFolder(tmp_path)
    with monkeypatch.context() as disk:
        disk.setattr(stars, "write_atomically", full)
        with pytest.raises(OSError, match="full"):
            folder.add("jo", "fit-01", {Star.SOLVED})
    assert set(folder.of(["jo"])) == {"fit-01"}
    folder.add("jo", "win-01", {Star.SOLVED})
    assert set(StarFolder(tmp_path).of(["jo"])) == {"fit-01", "win-01"}


def test_three_puzzles_are_open_and_no_rival_bars_the_way():
    assert solved().open == list(STOPS[:3])
    assert solved(STOPS[1]).open == list(STOPS[:4])
    assert (solved(STOPS[1]).here, solved(*STOPS[:10]).here) == (STOPS[2], "rival-1")
    assert solved(*(stop for stop in STOPS if "rival" not in stop)).open == list(STOPS)
    assert solved(*STOPS).here == STOPS[-1]


def test_stars_open_faces_and_badges():
    assert (solved(*STOPS[:11]).faces, solved(*STOPS[:12]).faces) == ([], [Face.TROLL])
    assert list(solved(*STOPS).badges.values()) == [True, False, True]
