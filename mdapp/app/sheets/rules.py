"""A game's rules, each idea beside its picture."""

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.widgets.sheet import Sheet
from mdapp.core.game import Game
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.contract.rulebook import ILLUSTRATION_SIZE, RuleSection
from mdapp.ui.i18n.text import tr_phrase
from mdapp.ui.style import skin
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column
from mdapp.ui.widgets.panel import Panel


def rules_sheet(page: QWidget, game: Game, view: object) -> Sheet:
    sections = map(_build_rules_section, load_game_ui(game).rulebook(view))
    return Sheet(page, tr_phrase(game.title), column(*sections, spacing=16, margin=6), 900)


def _build_rules_section(section: RuleSection) -> QLayout:
    words = column(STRETCH, Label(section.title, "heading"), Label(section.text, "prose"), STRETCH, spacing=2)
    if section.illustrate is None:
        return words
    picture = Panel(column(Illustration(*ILLUSTRATION_SIZE, section.illustrate), margin=4), skin.SLOT)
    return FlowLayout(column(STRETCH, picture, STRETCH, spacing=0), words, spacing=16).with_stretch(1, 300)
