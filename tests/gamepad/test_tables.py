"""Whole games from the sofa, and whose controller may do what."""

from random import Random

import pytest

from mdapp.app import routes
from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Takeoff
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.moves import Guess, PlayCard
from tests.games.waz.table import round_with
from tests.matches import dance_position, dawn_position, match_of
from tests.patience import as_long_as
from tests.solver import Solver

CIRCLE = {2: "blue", 10: "red", 20: "light_blue"}


@pytest.mark.parametrize("game", GAMES)
def test_from_the_launch_to_the_winner_with_a_controller_alone(player, sofa, game):
    solver, dice = Solver(player, hands=lambda _: sofa.plug()), Random(0)
    pad = solver.hands
    pad.button(str(GAMES[game].title))
    for _ in range(2):
        pad.button("New player")
        pad.tap("start")
    pad.button("Short game")
    pad.button("Start the game")
    for _ in as_long_as(lambda: not player.settle().match.is_over):
        move = player.session.awaits_person and next_move(player.match, Level.HARD, 1, dice)
        if isinstance(move, Guess) and not player.board.selectable_spots[0].name.startswith("Card"):
            pad.tap("b")
        elif isinstance(move, MoveWitch | Takeoff | Guess | PlayCard | Place):
            if isinstance(move, Guess):
                pad.button(player.table.frame.prompt.visible_buttons[-1].text())
            solver.make(move)
        else:
            pad.tap("a")
    assert player.settle().mode.result
    pad.button("Play again")
    assert not player.match.is_over


def test_a_controller_carries_a_magnet_from_a_teams_pile(player, sofa):
    player.sit_down(match_of("magnets", 2, together="easy"))
    Solver(player, hands=lambda _: sofa.plug()).make(Place(at=(60, 40, 0)))
    assert (player.settle().match.view().hand_counts, player.match.to_move) == ((17, 17), 1)


def test_with_no_set_up_any_controller_plays_by_its_main_button(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    sofa.plug(), sofa.plug().tap("a")
    assert [type(move) for move in player.match.moves] == [MoveWitch]


def test_a_team_takes_off_at_another_players_cliff(player, sofa):
    player.sit_down(dawn_position({2: "red", 10: "blue"}, 3, left=20))
    pad = sofa.plug()
    pad.spot("Space 3,")
    pad.spot("Take off")
    assert player.match.summary()["home"] == [0, 0, 1]


def test_six_take_their_seats_in_set_up_and_only_the_mover_acts(player, sofa):
    pads = [sofa.plug() for _ in range(6)]
    player.go(routes.Setup(GAMES["dance"]))
    for pad in pads:
        pad.pad.set_button("x", True)
    sofa.wait(0.5)
    by_number = {pad.pad.number: pad for pad in pads}
    by_name = {
        seat.name: by_number[sofa.gamepads.owners.pad_of(seat).number] for seat in player.page.seating.seats
    }
    pads[3].button("Start the game")
    for pad in pads:
        pad.motor.clear()
    mover = player.settle().match.seats[player.match.to_move].name
    sofa.wait(0.3)
    assert [name for name, pad in by_name.items() if pad.motor] == [mover]
    for name, pad in by_name.items():
        if name != mover:
            pad.tap("a")
    assert (player.match.moves, sofa.legend) == ([], [("", f"{mover} is playing now.")])
    for is_down in (True, False):
        for pad in pads:
            pad.pad.set_button("a", is_down)
        sofa.wait(0.01)
    assert len(player.match.moves) == 1


def test_anyone_may_pause_and_a_seat_can_be_given_up(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    blue, _, red = sofa.seat_everybody()
    sofa.plug().tap("a")
    red.tap("a").tap("start")
    assert (player.match.moves, player.session.is_paused) == ([], True)
    red.tap("x")
    blue.tap("x").tap("x")
    red.tap("start").tap("a")
    assert len(player.match.moves) == 1


def test_the_late_guess_is_the_askers_alone(player, sofa):
    player.sit_down(round_with([1, 2]))
    _, asker, follower = sofa.seat_everybody()
    asker.spot("Card 5")
    player.settle()
    follower.tap("y").tap("b").button("Light Blue: guess")
    assert (player.match.to_move, sofa.legend) == (2, [("", "Only Light Blue can press that button.")])
    asker.tap("y")
    assert player.settle().match.to_move == 1


def test_down_and_up_leads_back_to_the_card(player, sofa):
    player.sit_down(round_with([1, 2]))
    _, asker, follower = sofa.seat_everybody()
    asker.spot("Card 5")
    player.settle()
    card = follower.tap("dpright").focus
    assert follower.tap("dpdown").focus is not card
    assert follower.tap("dpup").focus is card


def test_an_unplugged_controller_pauses_the_game_and_gets_its_seat_back(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    _, second, _ = sofa.seat_everybody()
    second.unplug()
    assert player.session.is_paused
    assert "Light Blue has a controller" not in player.words()
    second.plug()
    assert "Light Blue has a controller" in player.words()
    second.tap("start").tap("a")
    assert (player.session.is_paused, player.match.moves) == (False, [])


def test_of_two_that_look_alike_neither_gets_a_seat_that_may_be_the_others(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    twins = [sofa.plug(product=9), sofa.plug(product=9)]
    twins[0].tap("start")
    for act in (lambda pad: pad.tap("x"), lambda pad: pad.unplug(), lambda pad: pad.plug()):
        for pad in twins:
            act(pad)
    assert not any("has a controller" in words for words in player.words())


def test_a_flat_battery_pauses_the_game(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    sofa.seat_everybody()[1].run_flat()
    assert any("battery" in words for words in player.words())
    assert player.session.is_paused


def test_a_spare_controller_comes_and_goes_unnoticed(player, sofa):
    player.sit_down(dance_position(CIRCLE, 3))
    sofa.plug().unplug()
    assert not player.session.is_paused
