"""Nothing is lost, and nothing is written or counted that did not happen."""

import json
import os
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QProgressBar

from mdapp.app import routes
from mdapp.app.pages.home.page import HomePage
from mdapp.core.match import Match
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import Place, TimeUp
from mdapp.storage import records
from mdapp.storage.files import spare_path
from mdapp.storage.night import NightGame
from mdapp.storage.records import format_record, read_record
from mdapp.ui.background.record_reader import RecordReader
from tests.games.magnets.table import lay_by_mouse, lying, point
from tests.matches import example, hand_over, match_of, record, tallies_in
from tests.patience import SECONDS, as_long_as
from tests.screens import shelve

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
FIRST_STONE = {"do": "place", "at": [0, 0, 0], "rest": [[0, 0, 0]]}


def save_as(player, path):
    player.key(Key.Key_S, CONTROL)
    player.name_file(path)


@pytest.mark.parametrize("options", [{}, {"handicap": [9, 0]}], ids=["a stone", "the last stone"])
def test_a_copy_made_while_a_stone_settles_equals_the_game(player, tmp_path, options):
    player.sit_down(lying(**options)).click(point(player, 40, 0))
    save_as(player, tmp_path / "copy.mdgame")
    assert read_record(tmp_path / "copy.mdgame", GAMES).moves == player.settle().match.moves
    assert len(player.match.moves) == 1


def test_save_as_adds_the_ending_asks_before_replacing_and_remembers_the_folder(launch, tmp_path):
    player, whole = launch().sit_down(example("waz-first-rounds")), tmp_path / "Friday 25.12.mdgame"
    save_as(player, tmp_path / "Friday 25.12")
    assert [path.name for path in tmp_path.glob("Friday*")] == [whole.name]
    whole.write_text("last Friday")
    for answer, is_kept in (("Cancel", True), ("Replace", False)):
        save_as(player, tmp_path / "Friday 25.12")
        assert whole.name in player.answer(answer)
        assert (whole.read_text() == "last Friday") == is_kept
    player.quit()
    player = launch()
    player.key(Key.Key_O, CONTROL)
    dialog = player.window.findChild(QFileDialog)
    assert tmp_path.samefile(dialog.directory().path())
    dialog.reject()


def plan_a_night(player, people, games):
    player.key(Key.Key_G, CONTROL)
    if "End the night" in player.words():
        player.go(routes.NightPlan())
    player.page.seating.set_seats(tuple(Seat(name=colour, colour=colour) for colour in list(Colour)[:people]))
    player.page.planned_games = [NightGame(game=game) for game in games]
    player.click("Start game night")


def finish_magnets(player):
    for _ in as_long_as(lambda: not player.match.is_over):
        # The first player always has the table to himself, as the others pick up what he has laid.
        at = (0, 0, 0)
        player.settle().session.play(Place(at=at, rest=(at,) if player.match.to_move == 0 else ()))
    player.settle()


@pytest.mark.parametrize("people", [2, 3])
def test_a_game_of_one_night_never_scores_in_the_night_of_another_copy(launch, people):
    first = launch()
    plan_a_night(first, 2, ["magnets"])
    plan_a_night(launch(), people, ["magnets", "dance"])
    first.activate(first.window)
    finish_magnets(first)
    assert "Continue" not in first.words()
    night = launch().night.current_night
    assert (len(night.seats), night.played) == (people, ())


def test_a_game_from_outside_the_night_does_not_score_in_it(player):
    plan_a_night(player, 2, ["magnets", "magnets"])
    stray = Match(
        GAMES["magnets"],
        player.match.seats,
        metadata=player.match.metadata.model_copy(update={"night": "other/0"}),
    )
    finish_magnets(player.sit_down(stray))
    assert player.night.current_night.played == ()


@pytest.mark.parametrize("leave", ["Learn to play", "Back", "quit"])
def test_names_typed_in_set_up_are_there_on_coming_back(launch, leave):
    player = launch()
    player.click("Waz Baraz")
    for name in ("Ada", "Bo", "Cy"):
        player.introduce(name)
    if leave == "quit":
        player.window.close()
        player = launch()
    else:
        player.click(leave)
    player.go(routes.Setup(GAMES["waz"]))
    assert player.seated == ["Ada", "Bo", "Cy"]


def test_the_plan_of_a_night_is_there_on_coming_back(player):
    player.key(Key.Key_G, CONTROL)
    player.introduce("Ada")
    player.click("Add Waz Baraz")
    player.click("Add Waz Baraz: Short game")
    player.key(Key.Key_Escape)
    player.key(Key.Key_G, CONTROL)
    assert player.seated[0] == "Ada"
    assert player.page.planned_games[3:] == [NightGame(game="waz", variant="short")]


def test_a_glance_at_one_set_up_adds_no_player_to_another(launch):
    player = launch(players=match_of("dance").seats[:2])
    for title in ("Waz Baraz", "Back", "Magic Dance"):
        player.click(title)
    assert len(player.seated) == 2


def test_set_up_keeps_namesakes_apart(player):
    player.click("Magic Dance")
    for name in ("Owl", "owl "):
        player.introduce(name)
    assert player.sheet.warning.text().startswith("There's already a player called owl")
    QTest.keyClicks(player.window.focusWidget(), "Bo")
    player.key(Key.Key_Return)
    assert player.seated == ["Owl", "owl Bo"]


def totals(player):
    return tallies_in(player.window.services.folder)


def test_a_game_that_is_opened_and_finished_twice_counts_once(player, tmp_path):
    own = record("magnets", 2, [FIRST_STONE], seconds=120) | {"household": player.household.id}
    (tmp_path / "late.json").write_text(json.dumps(own))
    for moves in ([TimeUp()], [Place(at=(90, 0, 0)), TimeUp()]):
        player.open(tmp_path / "late.json").click("Go!")
        for move in moves:
            player.settle().session.play(move)
    assert len(player.window.services.library.finished()) == 2
    assert totals(player) == {"Blue": (1, 1), "Light Blue": (0, 1)}


def test_a_game_and_its_copy_count_once_but_two_new_games_twice(player, tmp_path):
    for _ in range(2):
        player.sit_down(lying(seconds=120))
        save_as(player, tmp_path / "copy.json")
        player.session.play(TimeUp())
        player.open(tmp_path / "copy.json").session.start_clock()
        player.session.play(TimeUp())
        (tmp_path / "copy.json").unlink()
    assert totals(player)["Blue"] == (2, 2)


@pytest.mark.parametrize("helper", ["hints", "computer"])
def test_a_solo_game_with_help_neither_announces_a_best_nor_keeps_one(player, helper):
    match = lying([0, 0, 0], [90, 0, 0], seats=[{"name": "Ada", "colour": "red", "bot": "easy"}], solo=True)
    if helper == "hints":
        match = match.fork(seats=(Seat(name="Ada", colour=Colour.RED),))
        match.update_metadata(hints=True)
    else:
        hand_over(match, 0, None)
    lay_by_mouse(player.sit_down(records.parse_record(format_record(match), GAMES)), 0, 0)
    assert (
        player.mode.result.result_text
        == "You placed 2 magnets. Games with hints or boosts don't count towards your best score."
    )
    assert player.household.progress.best(player.match.seats[0], "magnets/circle/0") == 0


def test_a_seat_that_is_handed_over_and_straight_back_is_still_the_players_own():
    match = lying([0, 0, 0], seats=1, solo=True)
    for level in (Level.EXPERT, None):
        hand_over(match, 0, level)
    assert match.holders_of(0) == {None}


def test_a_library_save_that_is_cut_off_and_has_no_spare_is_offered_up_to_its_last_good_move(player):
    shelve(player, example("dance-six-players").fork(7))
    [entry] = player.window.services.library.unfinished()
    entry.path.write_bytes(entry.path.read_bytes()[:-20])
    spare_path(entry.path).unlink()
    player.go(routes.Home())
    player.click("Continue Magic Dance")
    assert "The damaged file is kept as" in player.answer("Load the first 6 moves")
    assert len(player.match.moves) == 6


def test_continuing_a_slow_game_shows_progress_and_can_be_cancelled(player, monkeypatch):
    shelve(player, example("dance-six-players").fork(20))
    player.go(routes.Home())
    go_on, played, play = threading.Event(), [], Match.play

    def slowly(match, move):
        played.append(len(played) < 10 or go_on.wait(SECONDS))
        return play(match, move)

    monkeypatch.setattr(Match, "play", slowly)
    player.page.continue_buttons["dance"].click()
    player.wait_until(lambda: player.sheet.findChild(QProgressBar).value() == 50)
    outcome = player.window.findChild(RecordReader).future
    player.click("Cancel")
    go_on.set()
    player.wait_until(outcome.done)
    assert (played, type(player.page)) == ([True] * 11, HomePage)
    player.click("Continue Magic Dance")
    assert len(player.match.moves) == 20


def test_a_game_that_another_copy_has_taken_leads_to_a_fresh_home_page(launch):
    shelve(launch(), example("dance-six-players").fork(20))
    first, second = launch(), launch()
    second.click("Continue Magic Dance")
    first.activate(first.window)
    first.click("Continue Magic Dance")
    assert not first.dialogs()
    assert "open in another window" in first.window.notice_bar.message.text()
    first.click("Continue Magic Dance")
    assert len(first.match.moves) == 20


def test_a_game_that_outgrows_a_file_keeps_its_last_save_and_says_so(player, monkeypatch):
    monkeypatch.setattr(records, "MAX_MOVES", 2)
    player.sit_down(match_of("dance"))
    for _ in range(2):
        player.settle().click("Roll")
    assert "longer than a saved game can be" in player.window.notice_bar.message.text()
    assert len(read_record(player.mode.file.path, GAMES).moves) == 2


def test_old_drafts_are_cleared_at_launch(launch, data_folder):
    (data_folder / "unfinished").mkdir(parents=True)
    old = [data_folder / ".0123456789ab.tmp", data_folder / "unfinished" / ".ba9876543210.tmp"]
    young = data_folder / ".00000000000a.tmp"
    for draft in (*old, young):
        draft.touch()
    for draft in old:
        os.utime(draft, (1e9, 1e9))
    launch()
    assert list(data_folder.rglob("*.tmp")) == [young]
