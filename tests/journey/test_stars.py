"""Stars open the road."""

from mdapp.core.seats import Avatar
from mdapp.journey.places import STOP_IDS
from mdapp.journey.progress import JourneyProgress
from mdapp.storage.household.progress import Star


def solved(*stops):
    return JourneyProgress({stop: {Star.SOLVED} for stop in stops})


def test_three_puzzles_are_open_and_the_rival_waits_for_all_but_two():
    assert solved().unlocked_stops == list(STOP_IDS[:3])
    assert solved(STOP_IDS[1]).unlocked_stops == list(STOP_IDS[:4])
    assert (solved(STOP_IDS[1]).current_stop, solved(*STOP_IDS[:10]).current_stop) == (STOP_IDS[2], "rival-1")
    assert solved(*STOP_IDS[:7]).unlocked_stops == list(STOP_IDS[:10])
    assert (
        solved(*STOP_IDS[:8]).unlocked_stops == solved(*STOP_IDS[:10]).unlocked_stops == list(STOP_IDS[:11])
    )
    assert solved(*STOP_IDS[:11]).unlocked_stops == list(STOP_IDS[:14])
    assert solved(*STOP_IDS).current_stop == STOP_IDS[-1]


def test_a_place_with_a_star_in_it_stays_open_with_all_before_it():
    progress = solved(STOP_IDS[22])
    assert (progress.reached, progress.current_stop) == (3, STOP_IDS[23])
    assert {"rival-1", "rival-2"} <= set(progress.unlocked_stops)


def test_stars_open_faces_and_badges():
    assert (solved(*STOP_IDS[:11]).unlocked_avatars, solved(*STOP_IDS[:12]).unlocked_avatars) == (
        [],
        [Avatar.TROLL],
    )
    assert list(solved(*STOP_IDS).is_earned_by_badge.values()) == [True, False, True]
