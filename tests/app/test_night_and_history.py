"""A game night, and what is remembered of players and games."""

from random import Random

from PySide6.QtCore import Qt

from mdapp.app.modes.replay.mode import ReplayMode
from mdapp.core.seats import Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import read_record
from tests.matches import example, played_out
from tests.patience import as_long_as
from tests.screens import shelve

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
FAMILY = tuple(
    Seat(name=name, colour=colour) for name, colour in zip(("Ada", "Bo", "Cy"), Colour, strict=False)
)


def play_to_the_end(player):
    """All but the last move are made out of sight."""
    match, dice = player.match, Random(1)
    ahead = match.fork(len(match.moves))
    for _ in as_long_as(lambda: not ahead.is_over):
        ahead.play(next_move(ahead, Level.MEDIUM, 1, dice))
    for move in ahead.moves[len(match.moves) : -1]:
        match.play(move)
    player.table.rest()
    player.table.play(ahead.moves[-1])
    return player.settle().match.seats[match.winners[0]].name


def test_a_night_rotates_the_start_survives_restarts_and_ends_with_a_champion(launch):
    player = launch(players=FAMILY, automatic_answer=True)
    player.key(Key.Key_G, CONTROL)
    player.click("Begin the night")
    starters, winners = [], []
    for number, title in enumerate(("Waz Baraz", "Magnetic Chess", None), 2):
        starters.append(player.match.seats[0].name)
        winners.append(play_to_the_end(player))
        player.click("To the standings")
        player.quit()
        player = launch()
        player.key(Key.Key_G, CONTROL)
        if title:
            assert f"Game {number} of 3 is next" in player.words()
            player.click(f"Play {title}")
    night = player.night.night
    assert starters == ["Ada", "Bo", "Cy"]
    assert [FAMILY[points.index(4)].name for points in night.points] == winners
    assert "champion" in player.page.title.text()
    assert all(seat.name in player.page.title.text() for seat in night.leaders)


def test_a_night_is_taken_up_in_the_middle_of_a_game(launch):
    player = launch(players=FAMILY)
    player.key(Key.Key_G, CONTROL)
    player.click("Begin the night")
    player.settle().click("Roll")
    moves = player.settle().match.moves
    player.quit()
    player = launch()
    player.key(Key.Key_G, CONTROL)
    player.click("Continue Magic Dance")
    assert player.match.moves == moves


def open_history(player):
    player.key(Key.Key_L, CONTROL)
    player.wait_until(lambda: not player.page.shelf.is_reading)


def test_a_player_has_wins_by_game_and_by_opponent_and_telling_figures(player):
    for game, level in (("dance", Level.HARD), ("waz", None), ("magnets", Level.EASY)):
        match = played_out(game, 3, 1, Level.EASY)
        guests = [
            seat.model_copy(update={"name": f"Guest {seat.colour}", "bot": level}) for seat in match.seats
        ]
        guests[match.winners[0]] = match.seats[match.winners[0]].model_copy(update={"name": "Ada"})
        shelve(player, match.fork(seats=tuple(guests)))
    open_history(player)
    player.click("Players")
    player.wait_until(lambda: player.page.careers.grid.cards)
    player.lay_out()
    wanted = {
        "Ada",
        "Won 3 of 3",
        "Computer: hard",
        "People only",
        "Right takeoffs",
        "Turns to a right guess",
    }
    assert wanted <= set(player.words())


def test_somebody_who_has_played_before_comes_back_in_the_same_colour(launch):
    player = launch(regulars=(Seat(name="Ada", colour=Colour.PINK),))
    player.click("Magic Dance")
    player.click("+ Ada")
    assert player.page.players.seats[-1] == Seat(name="Ada", colour=Colour.PINK)


def test_a_past_game_can_be_exported_replayed_and_deleted(player, tmp_path):
    match = example("waz-whole-game")
    shelve(player, match)
    open_history(player)
    player.click("Export…")
    player.name_file(tmp_path / "kept.mdgame")
    assert read_record(tmp_path / "kept.mdgame", GAMES).moves == match.moves
    player.click("Replay")
    assert isinstance(player.mode, ReplayMode)
    open_history(player)
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        player.click("Delete")
        player.answer(answer)
        assert len(player.window.services.library.finished()) == left


def test_an_unfinished_game_can_be_resumed_but_not_replayed(player):
    shelve(player, example("waz-first-rounds"))
    open_history(player)
    assert "Replay" not in player.words()
    player.click("Continue")
    assert player.match.summary() == example("waz-first-rounds").summary()
