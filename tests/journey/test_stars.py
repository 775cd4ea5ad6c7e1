"""Stars are never lost, and they open the road."""

import errno
import os

import pytest

from mdapp.core.seats import Avatar
from mdapp.journey.places import STOP_IDS
from mdapp.journey.progress import JourneyProgress
from mdapp.storage import stars
from mdapp.storage.stars import Star, StarFolder


def solved(*stops):
    return JourneyProgress({stop: {Star.SOLVED} for stop in stops})


def test_two_copies_of_the_app_add_to_each_other(tmp_path):
    one, other = StarFolder(tmp_path), StarFolder(tmp_path)
    one.add("jo", "fit-01", {Star.SOLVED, Star.FEAT})
    other.add("jo", "fit-01", {Star.SOLVED, Star.UNAIDED})
    other.add("../Jo/:+", "win-01", {Star.SOLVED})
    assert one.stars_by_stop(["jo"]) == other.stars_by_stop(["jo"]) == {"fit-01": set(Star)}
    assert set(one.stars_by_stop(["jo", "../Jo/:+"])) == {"fit-01", "win-01"}


def test_neither_damage_nor_a_clock_set_back_loses_one(tmp_path):
    StarFolder(tmp_path).add("jo", "2027-01-05-waz", {Star.SOLVED})
    for file in tmp_path.iterdir():
        file.write_bytes(b"\xff\0garbage")
        os.utime(file, (0, 0))
    for stray in ("desktop.ini", "a+b", "+++"):
        (tmp_path / stray).touch()
    assert StarFolder(tmp_path).stars_by_stop(["jo"]) == {"2027-01-05-waz": {Star.SOLVED}}


def test_a_star_that_cannot_be_written_counts_and_goes_with_the_next(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    folder = StarFolder(tmp_path)
    with monkeypatch.context() as disk:
        disk.setattr(stars, "write_atomically", full)
        with pytest.raises(OSError, match="full"):
            folder.add("jo", "fit-01", {Star.SOLVED})
    assert set(folder.stars_by_stop(["jo"])) == {"fit-01"}
    folder.add("jo", "win-01", {Star.SOLVED})
    assert set(StarFolder(tmp_path).stars_by_stop(["jo"])) == {"fit-01", "win-01"}


def test_three_puzzles_are_open_and_no_rival_bars_the_way():
    assert solved().unlocked_stops == list(STOP_IDS[:3])
    assert solved(STOP_IDS[1]).unlocked_stops == list(STOP_IDS[:4])
    assert (solved(STOP_IDS[1]).current_stop, solved(*STOP_IDS[:10]).current_stop) == (STOP_IDS[2], "rival-1")
    assert solved(*(stop for stop in STOP_IDS if "rival" not in stop)).unlocked_stops == list(STOP_IDS)
    assert solved(*STOP_IDS).current_stop == STOP_IDS[-1]


def test_stars_open_faces_and_badges():
    assert (solved(*STOP_IDS[:11]).unlocked_avatars, solved(*STOP_IDS[:12]).unlocked_avatars) == (
        [],
        [Avatar.TROLL],
    )
    assert list(solved(*STOP_IDS).is_earned_by_badge.values()) == [True, False, True]
