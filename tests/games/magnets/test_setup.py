"""The long game and the timed games, as set-up offers them."""

import pytest
from PySide6.QtWidgets import QLabel

from mdapp.app import routes
from mdapp.core.match import Match
from mdapp.core.questions import TOGETHER, Draft
from mdapp.core.seats import Boost, Level
from mdapp.core.selfplay import computer_seats
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import MINUTES
from mdapp.games.magnets.ui import UI
from mdapp.storage.statistics import results_of
from tests.inspection import in_front
from tests.matches import match_of


def sit(player, count):
    return player.go(routes.Setup(GAMES["magnets"], computer_seats([Level.EASY] * count))).page


def test_the_long_game_is_picked_from_five_players_until_they_pick_another(player):
    sit(player, 4)
    player.click("Classic")
    chosen = [
        [key for key, card in sit(player, count).variant_cards.items() if card.isChecked()]
        for count in (3, 5, 6)
    ]
    assert chosen == [["printed"], ["long"], ["long"]]
    player.click("Start the game")
    assert player.match.view().hand_counts == (7,) * 6
    sit(player, 6)
    player.click("Classic")
    assert sit(player, 6).variant_cards["printed"].isChecked()


def test_a_turns_limit_is_shown_as_the_clock_changes_and_so_is_what_a_long_one_costs(player):
    sit(player, 2)
    for text in ("Against the clock", "House rules"):
        player.click(text)
    rows = player.sheet.variant_form.rows
    player.choose(rows["seconds"], "2 min")
    assert player.button("6 s").isChecked()
    player.click("Done")
    assert any("You have 6 seconds per turn" in words for words in player.words())
    for text in ("House rules (1)", "No limit"):
        player.click(text)
    assert any("doesn't count" in label.text() for label in in_front(player.window, QLabel))


def test_a_long_game_plays_its_last_round_out():
    stones = [[-70, 0, 0], [70, 0, 0], [0, 80, 0]]
    moves = [{"do": "place", "at": at} for at in stones]
    assert not match_of("magnets", 3, moves[:1], long_game=True, handicap=[9, 8, 8]).is_over
    assert match_of("magnets", 3, moves, long_game=True, handicap=[9, 8, 8]).winners == (0,)


@pytest.mark.parametrize(("minutes", "limit"), [*zip(MINUTES, (6, 15, 15, 15), strict=True)])
def test_every_timed_game_on_offer_has_a_limit_that_suits_it(qapp, minutes, limit):
    draft = Draft(computer_seats([Level.EASY] * 2), "timed", {"seconds": 60 * minutes})
    _, options = UI.setup.seats_and_options(draft.seats, draft.variant, draft.answers)
    assert UI.setup.remark(draft).startswith(f"You have {limit} seconds per turn.")
    assert (options.turn_limit, options.is_stalling_rewarded) == (limit, False)


@pytest.mark.parametrize("minutes", MINUTES)
def test_a_timed_game_is_said_to_last_as_long_as_its_clock(qapp, minutes):
    seats = computer_seats([Level.EASY] * 3)
    assert UI.setup.rounded_minutes(seats, "timed", {"seconds": 60 * minutes}) == minutes


@pytest.mark.parametrize(("limit", "is_beaten"), [(15, True), (30, False), (0, False)])
def test_a_win_with_time_to_stall_is_no_win_over_a_computer(limit, is_beaten):
    seats = [
        {"name": "Ada", "colour": "blue", "member": "a"},
        {"name": "Flit", "colour": "pink", "bot": "expert"},
    ]
    moves = [{"do": "place", "at": [0, 0, 0]}, {"do": "time_up"}]
    [result] = results_of(match_of("magnets", seats, moves, seconds=300, turn_seconds=limit))
    assert (result.won, result.against) == (True, (Level.EXPERT, is_beaten))


def with_head_start(players, variant, count):
    first, *others = computer_seats([Level.EASY] * players)
    seats = (first.model_copy(update={"bot": None, "help": Boost(head_start=count)}), *others)
    hands = Match(GAMES["magnets"], *UI.setup.seats_and_options(seats, variant)).view().hand_counts
    return hands, UI.setup.remark(Draft(seats, variant, {}))


@pytest.mark.parametrize(
    ("players", "variant", "hands"),
    [(4, "short", (3, 4, 4, 4)), (2, "printed", (7, 10)), (6, "printed", (3, 4, 4, 4, 4, 4))],
)
def test_a_head_start_is_sized_to_the_game_and_set_up_says_what_it_gives(qapp, players, variant, hands):
    assert with_head_start(players, variant, 3) == (hands, f"Blue starts with {hands[0]} magnets.")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_every_head_start_helps_and_none_can_win_before_everybody_has_had_two_turns(qapp, count):
    for variant in (each for each in UI.setup.variants() if each.key != TOGETHER):
        for players in set(variant.players) - {1}:
            (own, *others), _ = with_head_start(players, variant.key, count)
            assert 3 <= own < min(others) <= own + count
