"""A game's rules as a picture book, with a page for each idea."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.widgets.book_sheet import Leaf, PictureBook
from mdapp.core.game import Game
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.style.theme import TextRole
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.plate import Plate

LONG_TEXT = 300  # letters, from which a page is set in smaller type


def rules_sheet(page: QWidget, game: Game, view: object) -> PictureBook:
    leaves: list[Leaf] = [partial(_build_rule_page, each) for each in load_game_ui(game).rulebook(view)]
    if len(leaves) % 2:
        leaves.append(lambda: column(Plate.of("common/trophy")))
    return PictureBook(page, tr_phrase(game.title), leaves)


def _build_rule_page(section: RuleSection) -> QLayout:
    draw = section.illustrate
    picture = Plate(section.scenery, draw) if draw else Plate.of("workshop/owl_reading")
    role: TextRole = "story" if len(section.text) < LONG_TEXT else "prose"
    text = Label(section.text, role, centred="\n" not in section.text)
    page = column(Heading(section.title, "chapter"), picture, text, spacing=8, margin=(0, 0, 0, 6))
    page.setStretch(1, 1)
    return page
