"""Faults that other apps have shipped, each ruled out here."""

import logging
import os
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QColor, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QToolTip

from mdapp.app.log import LOG_NAME, start_logging
from mdapp.app.pages.home.page import HomePage
from mdapp.app.widgets import dialogs
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import read_record
from mdapp.ui.style import skin, theme
from tests.faults import full_disk
from tests.leaks import open_and_leave
from tests.matches import example, match_of, played_out
from tests.patience import SECONDS
from tests.player import Player
from tests.victim import kill_and_check

each_game = pytest.mark.parametrize("game", GAMES)


def roll(player):
    player.click("Roll")
    return player.settle()


def test_a_killed_app_has_lost_nothing(data_folder):
    rng = Random(0)
    moves = [kill_and_check(data_folder, rng) for _ in range(5)]
    assert moves == sorted(set(moves))


def test_when_saving_fails_play_goes_on_with_a_warning_and_catches_up(player):
    roll(player.sit_down(match_of("dance")))
    with full_disk():
        roll(player)
        assert player.window.notice_bar.message.text().startswith("This game can't be saved")
    roll(player)
    assert not player.window.notice_bar.isVisible()
    assert len(read_record(player.mode.file.path, GAMES).moves) == 6


def test_moves_that_could_not_be_saved_are_not_left_without_asking(player, tmp_path):
    player.sit_down(match_of("dance"))
    with full_disk():
        roll(player).window.close()
        assert "No space left on device" in player.answer("Keep playing")
        assert player.window.isVisible()
        player.leave()
        player.answer("Save somewhere else…")
    player.name_file(tmp_path / "rescued.mdgame")
    assert len(read_record(tmp_path / "rescued.mdgame", GAMES).moves) == 2
    assert isinstance(player.page, HomePage)


def test_two_windows_on_one_game_keep_both_their_moves(launch):
    first = roll(launch().sit_down(match_of("dance")))
    second = launch(seed=1)
    second.click("Continue Magic Dance")
    roll(roll(second.settle()))
    first.activate(first.window)
    roll(first)
    library = first.window.services.library
    assert sorted(len(library.read_without_repair(entry.path).moves) for entry in library.unfinished()) == [
        4,
        6,
    ]


@pytest.mark.parametrize("damage", [b"", bytes(300), b'{"format": 1, "vol'])
def test_damaged_settings_and_saves_are_named_kept_and_restored(launch, data_folder, damage):
    player = roll(launch(volume=0.25).sit_down(match_of("dance")))
    save = player.mode.file.path
    player.quit()
    for path in (save, data_folder / "settings.json"):
        path.write_bytes(damage)
    player = launch()
    player.click("Continue Magic Dance")
    assert player.window.notice_bar.message.text().count("its backup is being used") == 2
    assert (player.window.services.settings.volume, len(player.match.moves)) == (0.25, 2)
    assert [path.read_bytes() for path in data_folder.rglob("*.damaged")] == [damage] * 2


@pytest.fixture
def log(data_folder, monkeypatch):
    monkeypatch.setattr("mdapp.app.log.qInstallMessageHandler", lambda _: None)
    monkeypatch.setattr(logging, "raiseExceptions", True)
    start_logging(data_folder)
    yield data_folder / LOG_NAME
    for handler in list(logging.getLogger("mdapp").handlers):
        logging.getLogger("mdapp").removeHandler(handler)
        handler.close()


@pytest.mark.parametrize("answer", ["Continue", "Main menu"])
def test_an_unexpected_error_is_logged_without_secrets_and_the_game_goes_on(player, log, monkeypatch, answer):
    player.sit_down(match_of("dance"))
    secret = "she is red"

    def stumble(_event, is_repeat):
        raise ValueError(secret)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        patch.setattr(sys, "excepthook", lambda _kind, error, _trace: player.window.recover_from_error(error))
        patch.setattr(player.table.presenter, "animate", stumble)
        player.click("Roll")
    assert "something went wrong" in player.answer(answer)
    if answer == "Main menu":
        player.click("Continue Magic Dance")
    assert player.settle().sentence == "Light Blue, roll the die."
    assert "ValueError" in log.read_text("utf-8")
    assert secret not in log.read_text("utf-8")


@each_game
def test_opening_and_leaving_a_table_leaves_nothing_alive(launch, game):
    assert open_and_leave(launch(size=(1024, 640), reduced_motion=True), game, 10) == []


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_pieces_are_drawn_for_the_screens_density_after_a_resize(scale, tmp_path):
    script = """
import sys, pathlib
from mdapp.app.launch import Application
from tests.leaks import open_and_leave
from tests.matches import example
from tests.player import Player
application = Application()
player = Player.launch(pathlib.Path(sys.argv[1]), size=(1024, 640)).sit_down(example("waz-first-rounds"))
player.window.resize(1300, 900)
player.lay_out()
needed = player.board.transform().m11() * float(sys.argv[2])
drawn = [each for each in player.table.scene.pixmap_items if each.isVisible() and each.pixmap()]
print(min(each.pixmap().devicePixelRatio() / min(1, each.typical_scale) for each in drawn) / needed)
player.quit()
"""
    command = [sys.executable, "-c", script, tmp_path, scale]
    printed = subprocess.check_output(
        command, env=os.environ | {"QT_SCALE_FACTOR": scale}, text=True, timeout=SECONDS
    )
    assert float(printed) == pytest.approx(1)


def contrast(one, other):
    def light(colour):
        parts = [
            ((part + 0.055) / 1.055) ** 2.4 if part > 0.04045 else part / 12.92 for part in colour.getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    darker, lighter = sorted((light(QColor(one)), light(QColor(other))))
    return lighter / darker


@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_ink_of_the_theme_can_be_read_on_its_ground(launch, high_contrast):
    palette, role = launch(high_contrast=high_contrast).window.palette(), theme.ColorRole
    for ground, inks in {
        role.Window: (theme.TEXT_ROLE, theme.MUTED_ROLE, theme.ACCENT_ROLE, role.Text),
        role.Base: (role.Text, role.PlaceholderText),
        role.AlternateBase: (role.Text,),
        role.Button: (role.ButtonText,),
        role.Highlight: (role.HighlightedText,),
        role.ToolTipBase: (role.ToolTipText,),
    }.items():
        for ink in inks:
            assert contrast(palette.color(ink), palette.color(ground)) >= 4.5, (ink, ground)
    for surface in (each for each in vars(skin).values() if isinstance(each, skin.Skin)):
        picture = QPixmap(200, 200)
        with QPainter(picture) as painter:
            surface.paint(painter, picture.rect())
        ground = picture.toImage().pixelColor(100, 100)
        for ink in surface.ink[:1] if surface.is_accent else surface.ink:
            assert contrast(ink, ground) >= 4.5, (ink, surface.name)


@pytest.mark.parametrize("system", ["white", "black"])
def test_tooltips_menus_and_dialogs_keep_the_theme_whatever_the_systems_is(qapp, launch, system):
    qapp.setPalette(QPalette(QColor(system)))
    QToolTip.setPalette(QPalette(QColor(system)))
    player = launch()
    QToolTip.showText(QPoint(9, 9), "A tooltip \N{BLACK CIRCLE}", player.window)
    [tooltip] = [
        each for each in QApplication.topLevelWidgets() if each.inherits("QTipLabel") and each.isVisible()
    ]
    pictures = [tooltip.grab(), player.window.menus.bar.actions()[-1].menu().grab()]
    dialogs.show_message(player.window, "A message")
    words = player.dialogs()[0].message.palette().color(theme.TEXT_ROLE)
    assert words == QColor(skin.PAPER.ink.text)
    for picture in pictures:
        image = picture.toImage()
        ground = image.pixelColor(3, image.height() // 2)
        assert contrast(ground, theme.NIGHT) < 1.1  # a menu is a shade lighter
        inks = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
        assert QColor(theme.TEXT).rgb() in inks


@pytest.mark.parametrize("stored", ["far away", "nonsense"])
def test_the_window_opens_on_a_screen_whatever_was_stored(launch, stored):
    first = launch()
    first.window.move(30_000, -20_000)
    first.quit()
    window = launch(size=None, **({"geometry": "nonsense"} if stored == "nonsense" else {})).window
    assert window.screen().geometry().contains(window.frameGeometry().topLeft() + QPoint(40, 4))


def test_a_data_folder_with_any_name_works(qapp, tmp_path):
    player = roll(Player.launch(tmp_path / "Zoë Müller" / "魔女 の 家").sit_down(match_of("dance")))
    assert len(player.window.services.library.read_without_repair(player.mode.file.path).moves) == 2
    player.quit()


def running_timers(player):
    return [
        timer for timer in player.window.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()
    ]


@each_game
def test_a_table_at_rest_only_flickers_and_stops_that_without_the_focus(player, game):
    player.sit_down(played_out(game, 3).fork(2))
    player.watch(3, 0.1)
    assert [timer.interval() for timer in running_timers(player)] == [140]
    with player.looking_elsewhere():
        assert running_timers(player) == []
    assert len(running_timers(player)) == 1
    player.window.showMinimized()
    player.breathe()
    assert running_timers(player) == []


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.pixels = 0
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.pixels += sum(part.width() * part.height() for part in event.region())
        return False


def test_a_frame_repaints_only_what_moved(player):
    player.sit_down(match_of("dance")).click("Roll")
    player.picture()
    paints = Paints(player.board.viewport())
    player.table.animator.advance(1 / 60)
    player.table.animator.set_paused(True)
    player.lay_out()
    assert 0 < paints.pixels < 0.05 * player.board.width() * player.board.height()


def test_high_contrast_reaches_a_table_that_is_already_laid(player):
    before = player.sit_down(example("waz-first-rounds")).picture().pixelColor(330, 420)
    player.window.services.preferences.update(high_contrast=True)
    assert player.picture().pixelColor(330, 420).lightness() < before.lightness() / 2
