"""The list of games."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt

from mdapp.app import routes
from mdapp.app.modes.replay.mode import ReplayMode
from mdapp.app.pages.history.snapshot import Snapshot
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import spare_path
from mdapp.storage.records import read_record
from mdapp.ui.i18n.dates import day_text
from tests.matches import example
from tests.screens import shelve

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def open_history(player):
    player.key(Key.Key_L, CONTROL)
    player.wait_until(lambda: not player.page.game_list.is_loading)


def area_of(widget):
    return widget.rect().translated(widget.mapTo(widget.window(), QPoint()))


def test_a_past_game_can_be_exported_replayed_and_deleted(player, tmp_path):
    match = example("waz-whole-game")
    shelve(player, match)
    open_history(player)
    player.click("More")
    player.answer("Save a copy…")
    player.name_file(tmp_path / "kept.mdgame")
    assert read_record(tmp_path / "kept.mdgame", GAMES).moves == match.moves
    player.click("Replay")
    assert isinstance(player.mode, ReplayMode)
    open_history(player)
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        player.click("More")
        player.lay_out()
        first = area_of(player.button("Delete"))
        player.answer("Delete")
        player.lay_out()
        assert not first.intersects(area_of(player.button("Delete")))
        player.answer(answer)
        assert len(player.window.services.library.finished()) == left


def test_an_unfinished_game_can_be_resumed_but_not_replayed(player):
    shelve(player, example("waz-first-rounds"))
    open_history(player)
    assert "Replay" not in player.words()
    player.click("Continue")
    assert player.match.summary() == example("waz-first-rounds").summary()


def test_an_empty_list_leads_to_the_games(player):
    player.go(routes.Players()).click("Our games")
    player.click("Pick a game")
    assert player.page.route == routes.Home()


def test_a_long_name_ends_in_dots_and_widens_nothing(player):
    match = example("waz-whole-game")
    shelve(player, match)
    shelve(
        player, match.fork(seats=tuple(seat.model_copy(update={"name": "W" * 22}) for seat in match.seats))
    )
    open_history(player)
    player.lay_out()
    one, other = player.page.findChildren(Snapshot)
    assert abs(one.width() - other.width()) <= 1
    assert "WWWWWWWWWWW… wins!" in player.words()


def test_the_pages_turn_while_pictures_are_being_drawn(player):
    for _ in range(5):
        shelve(player, example("waz-whole-game"))
    player.go(routes.History()).click("Older")
    player.wait_until(lambda: not player.page.game_list.is_loading)
    assert (player.page.route, player.words().count("Replay")) == (routes.History(4), 1)
    player.click("More")
    for _ in range(2):
        player.answer("Delete")
    assert player.page.route == routes.History(0)


def test_a_game_that_cannot_be_read_says_so_and_can_be_deleted(player):
    shelve(player, example("waz-whole-game"))
    library = player.window.services.library
    path = library.finished()[0].path
    for damaged in (path, spare_path(path)):
        damaged.write_text("no game")
    open_history(player)
    assert "This game can't be opened." in player.words()
    player.click("More")
    for _ in range(2):
        player.answer("Delete")
    assert library.finished() == []


@pytest.mark.parametrize(
    ("language", "this_year", "another_year"),
    [
        ("en", "2 January", "2 January 2020"),
        ("de", "2. Januar", "2. Januar 2020"),
        ("fr", "2 janvier", "2 janvier 2020"),
        ("es", "2 de enero", "2 de enero de 2020"),
        ("ru", "2 января", "2 января 2020 \N{CYRILLIC SMALL LETTER GHE}."),
    ],
)
def test_a_day_is_told_in_the_apps_language(launch, monkeypatch, language, this_year, another_year):
    class Midsummer(date):
        @classmethod
        def today(cls):
            return date(2024, 6, 21)

    launch(language=language)
    monkeypatch.setattr("mdapp.ui.i18n.dates.date", Midsummer)
    told = [" ".join(day_text(date(year, 1, 2)).split()) for year in (2024, 2020)]
    assert told == [this_year, another_year]


def test_the_last_two_days_go_by_name(player):
    assert [day_text(date.today() - timedelta(ago)) for ago in (0, 1)] == ["Today", "Yesterday"]
