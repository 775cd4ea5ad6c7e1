"""The book of keyboard shortcuts, and the About book."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.actions import all_actions
from mdapp.app.widgets.book_sheet import PictureBook
from mdapp.core.version import version
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import skin
from mdapp.ui.table.toy_input import POKE_KEY
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import Label, MessageLabel
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.plate import Plate
from mdapp.ui.widgets.scroll import LongText

_BRACKETED_ACCESS_LETTER = re.compile(r"\(&.\)")  # as in Japanese and Chinese menus
KEYS_TO_A_PAGE = 7
_LINE_BREAK = re.compile(r"(?<=[^\n]{50})\n *(?=[\w(\"])")  # inside a paragraph, made for a wider page

KeyHelp = Sequence[tuple[str, str]]  # each key with what it does


def shortcuts_sheet(page: QWidget) -> PictureBook:
    groups: dict[str, KeyHelp] = {
        translate("Keys", "In every game"): [
            #: Keys.
            (translate("Keys", "Arrows, Tab"), translate("Keys", "Go to the next choice")),
            #: Keys.
            (translate("Keys", "Space, Enter"), translate("Keys", "Select, or skip an animation")),
            #: The key.
            (translate("Keys", "Escape"), translate("Keys", "Go back, or pause")),
            #: Keys.
            (translate("Keys", "Shift + arrows"), translate("Keys", "Explore the whole board")),
            (key_name(POKE_KEY), translate("Keys", "Poke a toy on the board")),
        ],
        #: The app's menus.
        translate("Keys", "Menus"): [
            (
                key_name(action.key_sequences[0]),
                QAction(_BRACKETED_ACCESS_LETTER.sub("", tr_phrase(action.text))).iconText(),
            )
            for action in all_actions()
            if action.key_sequences
        ],
        **{tr_phrase(game.title): load_game_ui(game).key_help() for game in GAMES.values()},
    }
    pictures = cycle(("book/keyboard", "workshop/cat_asleep"))
    leaves = [
        partial(_build_keys_page, title, part, next(pictures))
        for title, keys in groups.items()
        for part in _split_evenly(keys)
    ]
    #: The title of the list of keys.
    return PictureBook(page, translate("Keys", "Keyboard"), leaves)


def about_sheet(page: QWidget) -> PictureBook:
    return PictureBook(page, translate("Home", "Magic Dance"), [_build_about_page, _build_licences_page])


def _split_evenly(keys: KeyHelp) -> list[KeyHelp]:
    pages = -(-len(keys) // KEYS_TO_A_PAGE)
    return [keys[len(keys) * page // pages : len(keys) * (page + 1) // pages] for page in range(pages)]


def _build_keys_page(title: str, keys: KeyHelp, picture: str) -> QLayout:
    page = column(Heading(title, "chapter"), spacing=4)
    for key, purpose in keys:
        cap = Panel(column(MessageLabel(key, "strong", centred=True), margin=(4, 6, 4, 6)), skin.SLOT)
        line = row(cap, MessageLabel(purpose, "prose"), spacing=16)
        line.setAlignment(cap, Qt.AlignmentFlag.AlignVCenter)
        line.setStretch(0, 3)
        line.setStretch(1, 4)
        page.addLayout(line, 1)
    if spare := KEYS_TO_A_PAGE - len(keys):
        page.addWidget(Plate.of(picture), spare)
    return page


def _build_about_page() -> QLayout:
    words = translate(
        "About",
        "Version {version}. This is an unofficial edition of three tabletop games, with its own art and "
        "sound. It's built on Qt and PySide6, which are used under the GNU LGPL, version 3.",
    )
    return column(
        Plate.of("workshop/owl_reading"), Label(words.format(version=version()), "story", centred=True)
    )


def _build_licences_page() -> QLayout:
    files = [*sorted((RESOURCES / "licences").glob("*.txt")), *sorted((RESOURCES / "fonts").glob("*.txt"))]
    #: A heading.
    heading = Label(translate("About", "Open-source licences"), "heading", centred=True)
    texts = (f"{file.stem}\n\n{_LINE_BREAK.sub(' ', file.read_text('utf-8'))}" for file in files)
    licences = LongText("\n\n".join(texts))
    licences.setAccessibleName(heading.text())
    return column(heading, licences)
