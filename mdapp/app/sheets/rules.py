"""A game's rules as a picture book, with a page for each idea."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.widgets.book_sheet import Leaf, PictureBook
from mdapp.core.game import Game
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.ui.contract.rulebook import ILLUSTRATION_SIZE, RuleSection
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.plate import Plate

COVER_SIZE = 400  # units
LONG_TEXT = 300  # letters, from which a page is set in smaller type


def rules_sheet(page: QWidget, game: Game, view: object) -> PictureBook:
    leaves: list[Leaf] = [partial(_build_rule_page, each) for each in load_game_ui(game).rulebook(view)]
    if len(leaves) % 2:
        leaves.append(partial(_build_end_page, game))
    return PictureBook(page, tr_phrase(game.title), leaves)


def _build_rule_page(section: RuleSection) -> QLayout:
    draw = section.illustrate
    picture = Plate(QSize(*ILLUSTRATION_SIZE), draw) if draw else Plate.of("common/face_owl")
    text = Label(section.text, "story" if len(section.text) < LONG_TEXT else "prose")
    page = column(Label(section.title, "chapter", centred=True), picture, text)
    page.setStretch(1, 1)
    page.addStretch(0)
    return page


def _build_end_page(game: Game) -> QLayout:
    cover = Illustration.from_backdrop(GAMES[game.key].cover_art, COVER_SIZE, COVER_SIZE)
    return column(STRETCH, row(STRETCH, cover, STRETCH, spacing=0), STRETCH, spacing=0)
