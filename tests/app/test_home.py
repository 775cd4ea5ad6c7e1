"""The main menu offers the household's own waiting games, and leads everywhere else in one press."""

import pytest
from PySide6.QtWidgets import QLabel

from mdapp.app import routes
from tests.matches import played_out
from tests.screens import shelve


def shown_on(button):
    return {label.text() for label in button.findChildren(QLabel)}


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("Journey", routes.Journey),
        ("Daily puzzles", routes.Daily),
        ("Game night", routes.NightPlan),
        ("Family", routes.Players),
    ],
)
def test_each_thing_in_the_meadow_is_one_press_away(player, name, route):
    player.click(name)
    assert isinstance(player.page.route, route)


def test_continue_names_all_six_players_and_counts_no_moves(player):
    shelve(player, played_out("dance", 6).fork(4))
    player.go(routes.Home()).lay_out()
    button = player.button("Continue Magic Dance")
    assert shown_on(button) == {"Continue", "Blue, Light Blue, Red, Green, Yellow and Pink"}


def test_only_the_latest_game_is_the_next_thing_to_press(player):
    for game in ("magnets", "waz", "dance"):
        shelve(player, played_out(game, 3).fork(4))
    buttons = player.go(routes.Home()).page.continue_buttons
    assert [game for game, button in buttons.items() if button.role == "primary"] == ["dance"]
    assert player.window.focusWidget() is buttons["dance"]


def test_an_unseen_ending_is_offered_as_an_ending(player):
    whole = played_out("waz", 3)
    player.sit_down(whole.fork(-1)).session.play(whole.moves[-1])
    player.go(routes.Home()).lay_out()
    button = player.button("Continue Waz Baraz")
    assert shown_on(button) == {"See who won", "Blue, Light Blue and Red"}


def test_a_visiting_game_is_not_offered_and_does_not_displace_our_own(player):
    shelve(player, played_out("dance", 2).fork(4))
    for game in ("dance", "waz"):
        visitor = played_out(game, 3).fork(4)
        visitor.update_metadata(visiting=True)
        shelve(player, visitor)
    buttons = player.go(routes.Home()).page.continue_buttons
    assert {game: button.accessibleDescription() for game, button in buttons.items()} == {
        "dance": "Blue and Light Blue"
    }


def test_tab_goes_along_the_boxes_then_their_signs_and_then_the_meadow(player):
    shelve(player, played_out("dance", 2).fork(4))
    player.go(routes.Home()).lay_out()
    assert [stop.accessibleName() or stop.text() for stop in player.page.tab_stops()] == [
        *("Read aloud", "Music", "Settings"),
        *("Magic Dance", "Waz Baraz", "Magnetic Chess", "Continue Magic Dance"),
        *("Daily puzzles", "Journey", "Game night", "Family"),
    ]
