"""A night's points, its comings and goings, its decider and its prizes."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import MAX_NIGHT_GAMES, WIN_BONUS, NightGame
from mdapp.storage.night_prizes import prizes_of
from mdapp.storage.old_night import OldNight
from tests.nights import TEAM_GAME, ending_of, night_of, points_of

SEATS = ADA, BO, CY, DI, ED, FLO = tuple(
    Seat(name=name, colour=colour, member=name.lower())
    for name, colour in zip(("Ada", "Bo", "Cy", "Di", "Ed", "Flo"), Colour, strict=True)
)


def at(seat, comer):
    return comer.model_copy(update={"colour": seat.colour})


def computer(seat):
    return Seat(name="Hoot", colour=seat.colour, bot=Level.EASY)


def paired(seat, partner):
    return seat.model_copy(update={"partner": partner})


def table_of(night):
    return ["+".join(each.name for each in seat.players) for seat in night.seats]


def scored(night, *ending):
    return night.with_game_scored(ending_of(night, *ending))


def begun(night, seats=None):
    return night.with_game_begun(night.next_game, seats or night.seats)


def test_a_newcomer_starts_level_with_the_last_and_a_leaver_comes_back_to_their_points():
    night = night_of(SEATS[:3], ["dance"] * 6, (1, 2, 3)).with_seats((ADA, BO))
    night = scored(night.with_seats((ADA, paired(BO, DI))), (2, 1))
    assert points_of(night) == {"Ada": 4, "Bo": 4, "Cy": 0, "Di": 4}
    night = night.with_seats((at(FLO, CY), ED))
    assert (points_of(night), table_of(night)) == (
        {"Ada": 4, "Bo": 4, "Cy": 0, "Di": 4, "Ed": 4},
        ["Cy", "Ed"],
    )
    assert "Ed" not in points_of(night.with_seats((ADA, BO)))  # who never played


@pytest.mark.parametrize(
    ("ended", "earlier", "gains", "table"),
    [
        ((computer(ADA), BO, CY), {0: [ADA]}, {"Ada": 4, "Bo": 1, "Cy": 0}, ["Bo", "Cy"]),
        ((at(ADA, DI), BO, CY), {0: [ADA]}, {"Ada": 4, "Bo": 1, "Cy": 0, "Di": 4}, ["Di", "Bo", "Cy"]),
        ((ADA, paired(BO, DI), CY), {}, {"Ada": 4, "Bo": 1, "Cy": 0, "Di": 1}, ["Ada", "Bo+Di", "Cy"]),
        ((at(ADA, CY), BO, CY), {0: [ADA]}, {"Ada": 4, "Bo": 1, "Cy": 4}, ["Bo", "Cy"]),
        ((paired(ADA, CY), BO, computer(CY)), {2: [CY]}, {"Ada": 4, "Bo": 1, "Cy": 4}, ["Ada+Cy", "Bo"]),
        ((ADA, BO, CY), {0: [computer(ADA)]}, {"Ada": 4, "Bo": 1, "Cy": 0}, ["Ada", "Bo", "Cy"]),
    ],
    ids=["bed", "successor", "partner", "two seats", "moved over", "stand-in"],
)
def test_everybody_who_played_a_seat_gets_its_result_and_the_table_is_as_it_ended(
    ended, earlier, gains, table
):
    before = begun(night_of(SEATS[:3], ["dance"] * 4, (1, 2, 3), (3, 2, 1)))
    night, start = scored(before, (1, 2, 3), ended, earlier), points_of(before) | {"Di": 2}
    assert (points_of(night), table_of(night)) == ({name: start[name] + gains[name] for name in gains}, table)


def test_a_night_s_own_computer_scores_until_a_person_takes_over():
    night = scored(night_of((ADA, computer(BO)), ["dance"] * 4), (2, 1))
    night = scored(night, (2, 1), (ADA, BO), {1: [computer(BO)]})
    assert (points_of(night), table_of(night)) == ({"Ada": 0, "Hoot": 6, "Bo": 3}, ["Ada", "Bo"])


def test_a_table_that_is_changed_while_a_game_is_under_way_is_kept():
    night = begun(night_of(SEATS[:3], ["dance"] * 3)).with_seats((ADA, BO, at(CY, DI)))
    night = scored(night, (1, 2, 3), (ADA, BO, at(CY, ED)), {2: [CY]})
    assert table_of(night) == ["Ada", "Bo", "Ed", "Di"]


@pytest.mark.parametrize(("place", "points"), [(1, 2), (2, 0)])
@pytest.mark.parametrize(
    ("table", "dealt"), [(SEATS, (*SEATS[:4], paired(ED, FLO))), ((*SEATS[:5], computer(FLO)), SEATS[:5])]
)
def test_a_team_of_six_in_five_seats_all_get_the_same_and_sit_as_before(table, dealt, place, points):
    night = scored(begun(night_of(table, [TEAM_GAME, "waz"]), dealt), [place] * 5, dealt)
    assert (list(night.totals.values()), night.seats) == ([points] * 6, table)


def test_doing_a_thing_twice_is_doing_it_once():
    night, added = night_of(SEATS[:3], ["dance"] * 3), NightGame(game="waz", key="new")
    ending = ending_of(night, (1, 2, 3))
    for change in (
        lambda night: night.with_game_scored(ending),
        lambda night: night.with_game_added(added),
        lambda night: night.with_game_replaced("1", added),
        lambda night: night.with_game_replaced("1"),
        lambda night: night.with_game_next("2"),
        lambda night: night.with_seats(SEATS),
    ):
        assert change(change(night)) == change(night) != night
    assert night.with_game_scored(replace(ending, game="waz")) == night
    full = night_of(SEATS, ["dance"] * MAX_NIGHT_GAMES)
    assert full.with_game_added(added) == full


def random_places(rng, count):
    return rng.sample(range(1, count + 1), count)


@pytest.mark.parametrize("count", range(2, 7))
def test_the_runner_up_can_still_win_and_the_leader_keeps_an_advantage(count):
    """Seeded nights, each with every order in which its decider could end."""
    rng, raised = Random(count), 0
    for _ in range(60 if count < 5 else 10):
        rows = [random_places(rng, count) for _ in range(rng.randint(1, 7))]
        night = night_of(SEATS[:count], ["dance"] * (len(rows) + 1) + [TEAM_GAME], *rows)
        (leader, _), (runner_up, place), *_ = night.places.items()
        if place == 1:
            continue
        is_raised, crowns, sole = night.bonus_for(night.decider) > WIN_BONUS, Counter(), set()
        for places in permutations(range(1, count + 1)):
            champions = [seat.member for seat in scored(night, places).leaders]
            crowns.update({key: Fraction(1, len(champions)) for key in champions})
            sole.update(champions if len(champions) == 1 else ())
            if is_raised and places[night.seated.index(leader)] <= 2:
                assert leader in champions
        assert runner_up in (sole if count > 2 else crowns)
        best_other = max(share for key, share in crowns.items() if key != leader)
        assert crowns[leader] > best_other if is_raised else crowns[leader] >= best_other
        raised += is_raised
    assert raised > 1


def test_only_the_last_competitive_game_is_raised_and_a_leader_s_partner_is_no_runner_up():
    night = night_of((paired(ADA, DI), BO, CY), ["dance"] * 4 + [TEAM_GAME], (1, 2, 3), (1, 2, 3))
    assert (night.challenger, [night.bonus_for(game) for game in night.planned]) == ("bo", [2, 5, 2])


def prizes(night):
    return [(prize.player.name, str(prize.title), str(prize.deed)) for prize in prizes_of(night, GAMES)]


def test_a_count_of_wins_includes_those_with_the_team():
    night = night_of(SEATS[:2], [TEAM_GAME, "dance"], (1, 1), (1, 2))
    assert prizes(night)[-1] == ("Ada", "Most wins", "Won 2 games.")


def test_the_prizes_tell_what_happened_from_last_place_up():
    night = night_of(SEATS[:3], ["dance", "waz", "waz", "magnets"], (1, 2, 3), (2, 3, 1), (3, 2, 1))
    ending = ending_of(night := night.with_seats(SEATS[:4]), (3, 2, 1, 4))
    first, second, *others = ending.seats
    second = replace(second, award=GAMES["magnets"].load_statistics().awards[0].title.text, award_count=5)
    given = prizes(night.with_game_scored(replace(ending, seats=(first, second, *others))))
    assert given[0] == ("Di", "Surprise guest", "Arrived late and joined right in.")
    assert (given[1][:2], "5" in given[1][2]) == (("Bo", second.award), True)
    assert given[2:] == [
        ("Ada", "Flying start", "Won the first game."),
        ("Cy", "Best comeback", "Climbed 2 places."),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_everybody_gets_a_different_prize_however_many_come_and_go(seed):
    rng = Random(seed)
    crowd = [Seat(name=f"Player {number}", colour=Colour.BLUE, member=str(number)) for number in range(20)]
    night = night_of((), rng.choices([*GAMES, TEAM_GAME], k=rng.randint(1, MAX_NIGHT_GAMES)))
    for game in night.planned:
        people = iter(rng.sample(crowd, 12))
        seats = [paired(at(seat, next(people)), rng.choice((None, next(people)))) for seat in SEATS]
        night = scored(night.with_seats(seats), [1] * 6 if game.level else random_places(rng, 6))
    given = prizes_of(night, GAMES)
    assert len({str(prize.title) for prize in given}) == len(given) == len(night.players)
    assert [prize.points for prize in given] == sorted(night.totals.values())


def test_namesakes_of_the_first_release_keep_their_own_points():
    seats = [Seat(name="Ada", colour=colour) for colour in (Colour.BLUE, Colour.RED)]
    night = OldNight(seats=seats, games=["dance"], points=[[0, 3]]).upgraded()
    assert (list(night.totals.values()), night.leaders[0].colour) == ([0, 3], Colour.RED)
