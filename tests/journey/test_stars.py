"""Stars open the road."""

from mdapp.core.seats import Avatar
from mdapp.journey.places import STOP_IDS
from mdapp.journey.progress import JourneyProgress
from mdapp.storage.household.progress import Star


def solved(*stops):
    return JourneyProgress({stop: {Star.SOLVED} for stop in stops})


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
