"""From launch to winner: the home page, set-up, Continue, the menus and the computer players."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QProgressBar

from mdapp.app import routes
from mdapp.app.pages.home.page import HomePage
from mdapp.app.pages.setup import SetupPage
from mdapp.core.seats import Colour, Level
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import format_record, read_record
from mdapp.ui.i18n.text import tr_phrase
from tests.matches import RECORDS, example, match_of, played_out

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
each_game = pytest.mark.parametrize("game", GAMES)


def computers(count, level="easy"):
    return [{"name": colour, "colour": colour, "bot": level} for colour in list(Colour)[:count]]


@each_game
def test_two_clicks_lead_from_launch_to_the_table(launch, game):
    player = launch(players=match_of("dance").seats[:2])
    player.click(tr_phrase(GAMES[game].title))
    player.click("Start the game")
    assert player.settle().match.game.key == game
    assert player.session.awaits_person


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [
        ("dance", ["long_reveal"], {"reveal_seconds": 4}),
        ("waz", ["patience", "notebook"], {"patience": True, "notebook": True}),
        ("magnets", ["mixed", "lens"], {"mixed": True, "lens": True}),
    ],
)
def test_house_rules_are_folded_away_and_stored_in_the_record(player, game, rules, options):
    player.go(routes.Setup(GAMES[game], match_of(game).seats))
    player.click("House rules")
    player.lay_out()
    for rule in rules:
        player.click(player.sheet.form.rows[rule].lever)
    player.click("Done")
    player.start()
    assert json.loads(format_record(player.match))["options"].items() >= options.items()


def test_each_game_keeps_its_own_unfinished_match(launch):
    player, summaries = launch(), {}
    for game in GAMES:
        match = played_out(game, 3)
        player.sit_down(match.fork(2)).session.play(match.moves[2])
        summaries[game] = player.settle().match.summary()
    player.quit()
    player = launch()
    for game in GAMES:
        player.click(f"Continue {tr_phrase(GAMES[game].title)}")
        assert player.settle().match.summary() == summaries[game]
        player.leave()
    assert len(player.window.services.library.unfinished()) == len(GAMES)


def test_a_move_is_on_disk_before_it_is_shown(player):
    player.sit_down(match_of("dance"))
    player.table.animator.set_paused(True)
    player.click("Roll")
    assert player.table.scene.die.name == "dance/die_0"
    assert read_record(player.mode.file.path, GAMES).moves == player.match.moves != []


@each_game
def test_play_again_keeps_the_seats_and_passes_the_start_on(player, game):
    match = played_out(game, 3)
    player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    first, *others = player.settle().match.seats
    player.click("Play again")
    assert (player.match.seats, player.match.is_over) == ((*others, first), False)


def test_the_usual_shortcuts(player):
    player.sit_down(example("waz-first-rounds"))
    player.key(Key.Key_P, CONTROL)
    assert player.session.is_paused
    player.key(Key.Key_Escape)
    player.key(Key.Key_F1)
    assert "Find the secret witches" in player.words()
    player.key(Key.Key_F11)
    assert player.window.isFullScreen()
    player.key(Key.Key_N, CONTROL)
    assert isinstance(player.page, SetupPage)
    player.key(Key.Key_Escape)
    assert player.match.summary() == example("waz-first-rounds").summary()
    player.key(Key.Key_H, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert isinstance(player.page, HomePage)
    player.key(Key.Key_Q, CONTROL)
    assert not player.window.isVisible()


def test_save_as_and_open_take_any_path_and_leave_the_file_alone(player, tmp_path):
    path = tmp_path / "Spiele für 魔女 & co" / "%1 {0}.mdgame"
    path.parent.mkdir()
    match = example("dance-double-shove")
    player.sit_down(match).key(Key.Key_S, CONTROL)
    player.name_file(path)
    saved = path.read_bytes()
    player.leave()
    player.key(Key.Key_O, CONTROL)
    player.name_file(path)
    player.wait_until(lambda: player.has_table)
    assert player.match.summary() == match.summary()
    player.settle().click("Roll")
    assert path.read_bytes() == saved


def test_a_dropped_file_opens(player):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(RECORDS / "magnets-clump.json")])
    player.window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dropped,
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    player.wait_until(lambda: player.has_table)
    assert player.match.summary() == example("magnets-clump").summary()


def test_a_damaged_tail_is_named_and_the_good_moves_are_offered(player, tmp_path):
    content = json.loads(format_record(example("dance-six-players")))
    content["moves"][6]["die"] = 9
    (tmp_path / "bad.json").write_text(json.dumps(content))
    player.window.open_game(tmp_path / "bad.json")
    player.wait_until(player.dialogs)
    said = player.answer("Load the first 6 moves")
    assert all(words in said for words in ("bad.json", "move 7", '"die" can\'t be 9'))
    assert len(player.match.moves) == 6


def test_a_bad_file_leaves_the_game_on_the_table_alone(player, tmp_path):
    match = player.sit_down(example("waz-first-rounds")).match
    (tmp_path / "new.json").write_text('{"format": 99}')
    player.window.open_game(tmp_path / "new.json")
    player.wait_until(player.dialogs)
    assert "needs a newer version" in player.answer("Close")
    assert (player.match, player.session.is_paused) == (match, False)


@pytest.mark.parametrize(
    ("game", "options"), [("dance", {"witches": 1}), ("magnets", {"handicap": [3, 3, 3]})]
)
def test_a_table_of_computers_can_be_watched(player, game, options):
    assert player.sit_down(match_of(game, computers(3), **options)).match.is_over


def test_a_seat_changes_hands_in_the_middle_of_a_game(player):
    player.sit_down(match_of("dance"))
    player.hand_over(0, "Computer", "Computer: hard")
    assert player.settle().sentence == "Light Blue, roll the die."
    assert read_record(player.mode.file.path, GAMES).seats[0].bot is Level.HARD


def test_a_hint_is_off_until_allowed_and_comes_behind_the_curtain(player):
    match = played_out("dance", 3).fork(31)
    assert "Hint" not in player.sit_down(match).words()
    match.update_metadata(hints=True)
    player.sit_down(match).click("Hint")
    assert "marked witch" not in " ".join(player.settle().words())
    player.click("Nobody else is looking")
    assert "marked witch" in player.sentence
    player.look_elsewhere()
    assert "marked witch" not in " ".join(player.words())
    assert not any(picture.opacity() < 1 for picture in player.table.scene.pixmap_items)


def test_in_full_screen_there_is_no_menu_bar_and_nothing_needs_it(player):
    for text in ("Settings", "More", "Full screen", "Close"):
        player.click(text)
    assert (player.window.isFullScreen(), player.window.menus.bar.visibleRegion().isEmpty()) == (True, True)
    for text in ("Settings", "More", "Keyboard", "Close", "About", "Close", "Close"):
        player.click(text)
    for text in ("Family", "Our games", "Back", "Back"):
        player.click(text)
    player.key(Key.Key_G, CONTROL)
    assert isinstance(player.page.route, routes.NightPlan)
    player.click("Back")
    player.click("Quit")
    assert not player.window.isVisible()


def test_continue_says_whose_game_waits_and_how_far_it_is(player):
    match = played_out("magnets", 2)
    player.sit_down(match.fork(2)).session.play(match.moves[2])
    player.settle().leave()
    player.lay_out()
    button = player.button("Continue Magnetic Chess")
    assert button.accessibleDescription() == "Blue and Light Blue"
    assert button.findChild(QProgressBar).value() == 20
