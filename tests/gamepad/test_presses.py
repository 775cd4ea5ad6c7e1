"""How many presses things take, counted on a virtual controller in the real window."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.table import words as dance_words
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PickSecrets, PlayCard
from mdapp.games.waz.table.words import witch_name
from tests.games.waz.table import round_with
from tests.patience import as_long_as
from tests.screens import NAMES, seats_of


@pytest.fixture
def player(launch):
    return launch(size=(800, 480), reduced_motion=True)


def shortest_way(pad, wanted):
    row = [spot for spot in pad.player.board.selectable_spots if spot.row == wanted.row]
    ahead, jump = row.index(wanted) - row.index(pad.focus.spot), pad.player.table.pads.steering.jump_length
    ways = (
        ["rightshoulder"] * jumps + [button] * (way * (ahead - jumps * jump) % len(row))
        for jumps in range(4)
        for button, way in (("dpright", 1), ("dpleft", -1))
    )
    return min(ways, key=len)


def choose(pad, start):
    wanted = pad.player.spot(start)
    for button in shortest_way(pad, wanted):
        pad.tap(button)
    assert pad.focus.spot is wanted
    pad.tap("a")


def pick(pad, witches):
    """The nearest first."""
    for name in sorted(
        map(witch_name, witches), key=lambda name: len(shortest_way(pad, pad.player.spot(name)))
    ):
        choose(pad, name)


def make(pad, move):
    """Make a move with the cross and the buttons alone, or in Magnetic Chess with the sticks."""
    player = pad.player
    match move:
        case MoveWitch(space=space) | Takeoff(space=space):
            has_two_ways = "can take off" in player.spot(f"Space {space + 1},").name
            choose(pad, f"Space {space + 1},")
            if has_two_ways:
                choose(pad, "Move on" if isinstance(move, MoveWitch) else "Take off")
        case Peek(at=space):
            choose(pad.tap("y"), f"Space {space + 1},")
        case EnterWitch(colour=colour):
            choose(pad, dance_words.enter_witch_text(colour))
        case PlayCard(card=card):
            choose(pad, f"Card {card}.")
        case Ask(witch=None):
            pad.tap("dpdown").tap("a")
        case Ask(witch=witch):
            choose(pad, witch_name(witch))
        case PickSecrets(witches=witches):
            pick(pad, witches)
            pad.tap("a")
        case Guess(witches=witches):
            pick(pad.tap("y"), witches)
            pad.tap("y")
        case Place(at=at):
            pad.presses += 1 + bool(at[2])  # a push to carry it, and one to rotate it
            pad.lay(*at)
        case _:  # the roll, or the end of a turn
            pad.tap("a")


def start_game(pad, game, *, is_together=False):
    for _ in range(list(GAMES).index(game)):
        pad.tap("dpright")
    pad.tap("a").tap("y")
    if is_together:
        pad.player.click(pad.player.page.variant_cards["together"])
    elif pad.player.page.variant_cards["together"].isChecked():  # Waz Baraz for two
        pad.tap("y")
    pad.tap("start")


def presses_by_turn(pad):
    """Play as a medium computer would. A turn in which the person only rolls would flatter the count."""
    player, dice, presses, chosen, turn = pad.player, Random(0), Counter(), set(), 0
    for _ in as_long_as(lambda: not player.settle().match.is_over, 600):
        match, before = player.match, pad.presses
        if player.session.awaits_person:
            turn = sum(match.rules.ends_turn(each.move, each.events) for each in match.history)
            chosen |= set() if match.chance_move(Random(0)) else {turn}
            count, move = len(match.history), next_move(match, Level.MEDIUM, 1, dice)
            make(pad, move)
            if not isinstance(move, Place | EndTurn) and turn in chosen:
                assert match.history[count].move.do == move.do
        elif player.curtain.hold_button.isVisible():
            pad.tap("a").tap("b")
        else:
            pad.tap("a")
        presses[turn] += pad.presses - before
    return [presses[turn] for turn in chosen]


@pytest.mark.parametrize("is_together", [False, True], ids=["race", "together"])
@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_starts_in_six_presses_and_a_turn_takes_four_as_a_median(
    player, sofa, game, is_together
):
    pad = sofa.plug()
    start_game(pad, game, is_together=is_together)
    assert bool(player.match.team) == is_together
    assert {seat.is_person for seat in player.match.seats} == {True, False}
    assert pad.presses <= 6
    assert median(presses_by_turn(pad)) <= 4


@pytest.mark.parametrize("game", GAMES)
def test_saved_players_start_a_game_against_a_computer_in_six_presses(player, sofa, game):
    player.names = NAMES
    player.move_in(seats_of(player, 2))
    pad = sofa.plug()
    start_game(pad, game)
    assert (player.match.game.key, bool(player.match.team)) == (game, False)
    assert {seat.is_person for seat in player.match.seats} == {True, False}
    assert pad.presses <= 6


def test_a_guess_takes_six_presses_by_pointing(player, sofa):
    player.sit_down(round_with([6, 15]))
    pad = sofa.plug().tap("y")
    for side in (1, -1):
        pad.push(rightx=side, righty=0.3)
        pad.push(rightx=0, righty=0)
        pad.presses += 1
        pad.tap("a")
    pad.tap("y")
    assert (player.match.moves[-1], pad.presses) == (Guess(witches=(6, 15)), 6)


def test_by_the_buttons_alone_any_witch_is_at_most_five_presses_away(player, sofa):
    player.sit_down(round_with([6, 15]))
    pad = sofa.plug().tap("y")
    assert max(len(shortest_way(pad, witch)) for witch in player.board.selectable_spots) == 5
