"""The list of games."""

from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.modes.replay.mode import ReplayMode
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import read_record
from tests.matches import example
from tests.screens import shelve

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def open_history(player):
    player.key(Key.Key_L, CONTROL)
    player.wait_until(lambda: not player.page.game_list.is_loading)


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


def test_an_empty_list_leads_to_the_games(player):
    player.click("Our games")
    player.click("Pick a game")
    assert player.page.route == routes.Home()
