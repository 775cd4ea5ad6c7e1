"""The few rules that a puzzle needs, each with its picture."""

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.plate import Plate

NARROWEST, LEAST_HEIGHT, WIDEST_SHEET = 250, 150, 1200  # units


def primer_sheet(page: QWidget, route: routes.Primer) -> Sheet:
    primers, count = load_game_ui(route.game).primers(), len(route.topics)
    width = min(WIDEST_SHEET, 240 + 340 * count)
    columns = (container(_build_column(primers[topic], width // count)) for topic in route.topics)
    content = FlowLayout(*columns, spacing=18)
    for index in range(count):
        content.with_stretch(index, NARROWEST)
    #: Closes a card of rules.
    return Sheet(page, tr_phrase(route.title), content, width, close=translate("Journey", "Got it"))


def _build_column(section: RuleSection, width: int) -> QLayout:
    assert section.illustrate
    picture = Plate(section.scenery, section.illustrate, height=max(LEAST_HEIGHT, width // 2))
    title = Label(section.title, "heading", centred=True)
    return column(picture, title, Label(section.text, "strong", centred=True), STRETCH, spacing=4)
