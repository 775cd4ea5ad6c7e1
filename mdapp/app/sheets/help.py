"""The sheet of keyboard shortcuts, and the About box."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from mdapp.app.actions import all_actions
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.version import version
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.resources import RESOURCES
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row


def shortcuts_sheet(page: QWidget) -> Sheet:
    groups = {
        translate("Keys", "At every table"): [
            (translate("Keys", "Arrows, Tab"), translate("Keys", "Go to the next choice")),
            (translate("Keys", "Space, Enter"), translate("Keys", "Choose, or skip an animation")),
            (translate("Keys", "Escape"), translate("Keys", "Go back a step")),
            (translate("Keys", "Shift + arrows"), translate("Keys", "Go over every place on the board")),
        ],
        **{
            tr_phrase(game.title): list(keys)
            for game in GAMES.values()
            if (keys := load_game_ui(game).key_help())
        },
        translate("Keys", "Menus"): [
            (key_name(action.key_sequences[0]), QAction(tr_phrase(action.text)).iconText())
            for action in all_actions()
            if action.key_sequences
        ],
    }
    grid = QGridLayout()
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 3)
    for title, keys in groups.items():
        grid.addWidget(Label(title, "heading"), grid.rowCount(), 0, 1, 2)
        for key, purpose in keys:
            line = grid.rowCount()
            grid.addWidget(Label(key, "strong"), line, 0)
            grid.addWidget(Label(purpose), line, 1)
    return Sheet(page, translate("Keys", "Keyboard"), grid, 680)


def about_sheet(page: QWidget) -> Sheet:
    words = translate(
        "About",
        "Version {version}. An unofficial edition of three table games, with original art and sound. "
        "It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.",
    )
    files = [*sorted((RESOURCES / "licences").glob("*.txt")), *sorted((RESOURCES / "fonts").glob("*.txt"))]
    licences = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    licences.setPlainText("\n\n".join(f"=== {file.stem} ===\n\n{file.read_text('utf-8')}" for file in files))
    licences.setObjectName("licences")
    heading = Label(translate("About", "Licences of the parts that others made"), "heading")
    licences.setAccessibleName(heading.text())
    icon = row(STRETCH, Illustration.of("common/icon", 96, 96), STRETCH)
    content = column(icon, Label(words.format(version=version()), centred=True), heading, licences)
    return Sheet(page, translate("Home", "Magic Dance"), content, 760)
