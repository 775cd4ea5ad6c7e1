"""Sitting down, and the ways to play."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.modes.lesson.mode import LessonMode
from mdapp.app.widgets import company
from mdapp.core.match import Match
from mdapp.core.seats import Colour, Face, Help, Level, Seat
from mdapp.games.catalogue import GAMES, ui_of
from tests.hands import Keys

Key = Qt.Key
FAMILY = tuple(
    Seat(name=name, colour=colour) for name, colour in zip(("Ada", "Bo", "Cy"), Colour, strict=False)
)


def test_a_first_launch_leads_to_the_lesson_in_two_clicks(player):
    player.click("Waz Baraz")
    player.click("Show me how")
    assert isinstance(player.mode, LessonMode)


def test_the_order_of_sitting_down_is_the_order_of_play(launch):
    player = launch(players=FAMILY, choices={"dance": {"starter": "red"}})
    for text in ("Magic Dance", "Ada", "Bo, on stool 1", "Bo", "Ada", "Start the game"):
        player.click(text)
    assert [(seat.name, seat.colour) for seat in player.match.seats] == [
        (seat.name, seat.colour) for seat in FAMILY[::-1]
    ]


def test_set_up_works_by_keys_and_is_remembered(launch):
    player = launch()
    player.key(Key.Key_Return)
    Keys(player).button("New player")
    QTest.keyClicks(player.window.focusWidget(), "Ada")
    for text in ("Fairy", "That's me!"):
        Keys(player).button(text)
    player.lay_out()
    assert player.window.focusWidget().accessibleName() == "New player"
    for text in ("Computer", "Change Rusty"):
        Keys(player).button(text)
    player.pick("Computer: hard")
    player.activate(player.window)
    Keys(player).button("Start the game")
    seats = {seat.name: (seat.face, seat.bot) for seat in player.match.seats}
    assert seats == {"Ada": (Face.FAIRY, None), "Ghost": (Face.GHOST, None), "Rusty": (None, Level.HARD)}
    player.quit()
    player = launch()
    player.click("Waz Baraz")
    assert player.seated == ["Ada", "Ghost", "Rusty"]


def test_a_favourite_colour_is_taken_from_a_computer_but_not_from_a_person(launch):
    player = launch(players=(FAMILY[0], Seat(name="", colour=Colour.RED, bot=Level.EASY)))
    player.click("Magic Dance")
    player.introduce("Bo", "Red")
    player.introduce("Cy", "Blue")
    seats = [(seat.name, seat.colour) for seat in player.page.seating.seats]
    assert seats == [("Ada", "blue"), ("Soot", "yellow"), ("Bo", "red"), ("Cy", "green")]


def test_a_way_for_another_number_changes_the_table_and_gives_it_back(launch):
    player = launch(players=FAMILY[:2])
    player.click("Magnetic Chess")
    player.click("On your own")
    assert player.seated == ["Ada"]
    player.click("Against the clock")
    assert player.seated == ["Ada", "Bo"]
    player.go(routes.Setup(GAMES["waz"]))
    assert [key for key, card in player.page.cards.items() if card.isChecked()] == ["cauldron"]
    player.click("As printed")
    player.click("Start the game")
    assert (sorted(seat.name for seat in player.match.seats), player.match.options.as_json()) == (
        ["Ada", "Bo", "Soot"],
        {},
    )


def test_nobody_starts_a_game_at_an_empty_table(launch):
    player = launch(players=FAMILY[:2])
    for text in ("Magic Dance", "Ada", "Bo"):
        player.click(text)
    assert (player.seated, player.page.start.isEnabled()) == ([], False)


@pytest.mark.parametrize("game", GAMES)
def test_every_way_can_be_played_by_every_number_that_it_names_and_a_short_one_is_shorter(qapp, game):
    setup = ui_of(GAMES[game]).setup
    helped = Seat(name="Ada", colour=Colour.RED, help=Help(head_start=3, memory=True))
    for count in GAMES[game].seats:
        seats, minutes = company.fitted((helped,), range(count, count + 1)), {}
        for way in (way for way in setup.variants() if count in way.players):
            table = setup.seats_and_options(seats, {"way": way.key})
            assert not Match(GAMES[game], *table).is_over
            minutes[way.key] = setup.estimate_minutes(*table)
        assert minutes
        assert minutes.get("short", 0) < max(minutes.values())
