"""Take it back: what can be taken back, what stays as it fell, and what such a game counts for."""

import json

import pytest
from PySide6.QtCore import Qt

from mdapp.core import take_back
from mdapp.core.seats import Level
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Roll, Takeoff
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.journey.together import table_stars
from mdapp.storage.records import format_record
from mdapp.storage.statistics import results_of
from tests.games.magnets.table import lay_by_mouse, lying
from tests.games.waz.table import alone, near_start, round_with
from tests.matches import dance_position, dance_under_way, match_from, played_out, record

PRICE = "The game still counts, but it won't earn any stars."


def ask(player):
    player.settle().pause_and("Take it back")
    return player


@pytest.mark.parametrize(
    "move", [MoveWitch(space=25), Takeoff(space=25, strip="blue")], ids=["shove", "gift"]
)
def test_a_shove_or_a_takeoff_is_taken_back_if_everybody_agrees(player, move):
    player.sit_down(dance_position({25: "red", 28: "light_blue"}, 3))
    before = player.match.state
    player.session.play(move)
    assert ask(player).answer("Cancel") == f"Can Blue take back that move? Everybody has to agree.\n\n{PRICE}"
    assert (player.match.moves, player.match.metadata.taken_back) == ([move], False)
    ask(player).answer("Take it back")
    assert (player.settle().match.state, player.match.metadata.taken_back) == (before, True)
    assert player.board.selectable_spots


def test_a_clump_is_taken_back(player):
    player.sit_down(lying([0, 0, 0]))
    before = player.match.state
    lay_by_mouse(player, 28, 0)
    assert not player.match.view().table
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    player.answer("Take it back")
    assert player.settle().match.state == before
    lay_by_mouse(player, 90, 0)
    assert len(player.match.view().table) == 2


def test_a_wrong_guess_is_taken_back_with_its_points(player):
    player.sit_down(round_with([3, 20])).session.play(Guess(witches=(1, 2)))
    assert player.match.view().scores == (2, 0, 0)
    ask(player).answer("Take it back")
    assert (player.settle().match.view().scores, player.match.to_move) == ((0, 0, 0), 1)


def test_the_computers_moves_go_too_and_every_die_falls_again_as_it_fell(launch):
    player = launch().sit_down(dance_under_way(alone(0)))
    count, space = len(player.match.moves), min(player.match.view().taken)
    player.session.play(MoveWitch(space=space))
    player.settle().click("Roll")
    fell = [move for move in player.settle().match.moves[count:] if isinstance(move, Roll)]
    assert ask(player).answer("Take it back").startswith("Take back your last move, Blue?")
    assert (len(player.match.moves), len(fell)) == (count, 3)
    player.quit()
    player = launch(seed=99)
    player.click("Continue Magic Dance")
    player.settle().session.play(MoveWitch(space=max(player.match.view().taken)))
    player.settle().click("Roll")
    assert [move for move in player.settle().match.moves[count:] if isinstance(move, Roll)] == fell
    assert not player.match.metadata.rolls_due


@pytest.mark.parametrize("rolls", [[{"do": "roll", "die": 9}], [{}], "six"])
def test_a_roll_that_a_file_makes_up_is_ignored(rolls):
    assert take_back.roll_due(match_from(record("dance") | {"rolls_due": rolls})) is None


def peeked():
    match = dance_position({3: "red", 20: "blue"}, 6)
    match.play(Peek(at=3))
    return match


def asked():
    match = near_start([3, 20])
    for move in (PlayCard(card=6), Ask(witch=3)):
        match.play(move)
    return match


def solved():
    return round_with([3, 20], {"do": "guess", "witches": [3, 20]})


@pytest.mark.parametrize("position", [peeked, asked, solved])
def test_nothing_that_showed_a_secret_is_taken_back(position):
    match = position()
    assert take_back.why_not(match) == take_back.SECRET_SHOWN


def test_the_table_is_told_why_a_move_stays(player):
    player.sit_down(solved())
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert player.answer("Close") == "You can't take that move back, because it gave away a secret."


def finished(bots, **metadata):
    """A game whose winner is the player `a`. The two others are `bots`, or people for `None`."""
    match = played_out("dance", 3, level=Level.MEDIUM)
    others = iter(zip(bots, "bc", strict=True))
    holders = ((None, "a") if at in match.winners else next(others) for at in range(3))
    seats = (
        seat.model_copy(update={"bot": bot, "member": None if bot else member})
        for seat, (bot, member) in zip(match.seats, holders, strict=True)
    )
    match = match.fork(seats=tuple(seats))
    match.update_metadata(household="here", **metadata)
    return match


def test_such_a_game_counts_among_people_and_for_nothing_else():
    fair, mended = (finished([None, Level.EXPERT], taken_back=each) for each in (False, True))
    assert [each.against for each in results_of(fair) if each.won] == [(Level.EXPERT, True)]
    assert [each.against for each in results_of(mended) if each.won] == [(None, True)]
    assert sorted(map(len, table_stars(fair).values())) == [1, 2]
    assert not table_stars(mended)
    assert (fair.is_unaided(*fair.winners), mended.is_unaided(*fair.winners)) == (True, False)
    assert not list(results_of(finished([Level.EASY] * 2, taken_back=True)))
    assert [json.loads(format_record(each))["format"] for each in (fair, mended)] == [1, 4]
