"""What other systems ask for, shown by sending what they would send."""

import os
import subprocess
import sys
import unicodedata

from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QFont, QKeySequence
from PySide6.QtWidgets import QLabel

from mdapp.app.actions import all_actions
from mdapp.ui.style import theme
from tests.matches import RECORDS
from tests.patience import SECONDS
from tests.screens import visit


def test_no_font_is_asked_for_but_those_of_the_app(tmp_path):
    """A Mac warns of any family that it lacks, and a warning fails a test."""
    script = """
import pathlib, sys
from mdapp.app.launch import Application
from tests.player import Player
from tests.screens import visit
from mdapp.app.actions import ActionSpec
ActionSpec.key_sequences = []  # a Mac draws their signs in its own menu bar, but offscreen has none
application = Application()
player = Player.launch(pathlib.Path(sys.argv[1]))
for screen in ("table_waz", "settings", "about", "message"):
    visit(player, screen)
player.quit()
"""
    rules = {"QT_LOGGING_RULES": "qt.text.font.match=true", "QT_FORCE_STDERR_LOGGING": "1"}
    command = [sys.executable, "-c", script, tmp_path]
    log = subprocess.run(
        command, env=os.environ | rules, capture_output=True, text=True, check=True, timeout=SECONDS
    ).stderr
    asked = {line.split("family: ")[1].split(" [")[0] for line in log.splitlines() if "family: " in line}
    assert asked == {"Lato", "Vollkorn"}


def test_a_line_is_as_tall_on_every_system(player):
    """FreeType takes the font's typographic metrics anyway, and CoreText only when asked."""
    visit(player, "settings")
    fonts = [theme.font(16), *(widget.font() for widget in player.window.findChildren(QLabel))]
    assert {font.styleStrategy() for font in fonts} == {QFont.StyleStrategy.PreferTypoLineMetrics}


def test_a_mac_opens_a_double_clicked_game_but_no_word_of_the_command_line(qapp, player, monkeypatch):
    monkeypatch.setattr(qapp, "window", player.window)
    monkeypatch.setattr(qapp, "_arguments", {*qapp._arguments, os.path.abspath("société")})  # noqa: PTH100
    for word in {sys.orig_argv[-1], sys.argv[0], unicodedata.normalize("NFD", "société")}:
        qapp.event(QFileOpenEvent(QUrl.fromLocalFile(word)))
    assert not player.await_reading().dialogs()
    qapp.event(QFileOpenEvent(QUrl.fromLocalFile(RECORDS / "magnets-safe.json")))
    assert player.await_reading().match.game.key == "magnets"


def test_the_systems_own_key_comes_first():
    for action in all_actions():
        assert not any(isinstance(key, QKeySequence.StandardKey) for key in action.keys[1:])
