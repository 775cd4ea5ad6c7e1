"""The shelves of badges, and the next ones to try for."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.app.widgets.strip import Strip
from mdapp.core.statistics import Badge
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import art, skin
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.tile import Tile

BADGE_SIZE = 76
PER_SHELF = 5
GOALS_SHOWN = 3


class ShelfPlank(Strip):
    def paintEvent(self, event: QPaintEvent) -> None:
        plank = art.view_box("people/shelf")
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(self.width() / plank.width(), self.height() / plank.height())
            art.paint(painter, "people/shelf")


class BadgeShelf(QWidget):
    def __init__(self, badges: Mapping[Badge, bool], narrator: Narrator) -> None:
        super().__init__()
        self.badges, self._narrator = badges, narrator
        words = translate("Badges", "Badges: {earned} of {count}")
        count = Label(words.format(earned=sum(badges.values()), count=len(badges)), "heading", wrap=False)
        self._description = Label(translate("Badges", "Tap a badge to see what earns it."), "muted")
        inside = column(FlowLayout(count, self._description, spacing=16).with_stretch(1, 300), spacing=2)
        tiles = [self._build_badge_tile(badge, is_earned) for badge, is_earned in badges.items()]
        for first in range(0, len(tiles), PER_SHELF):
            shelf = tiles[first : first + PER_SHELF]
            inside.addLayout(FlowLayout(*shelf, align=Align.AlignJustify, spacing=0))
            inside.addWidget(ShelfPlank(26))
        if wanted := [badge for badge, is_earned in badges.items() if not is_earned][:GOALS_SHOWN]:
            goals = FlowLayout(*map(_build_goal_card, wanted), align=Align.AlignJustify, spacing=6)
            for index in range(len(wanted)):
                goals.with_stretch(index, 220)
            inside.addWidget(Label(translate("Badges", "Next to try for"), "heading"))
            inside.addLayout(goals)
        self.setLayout(inside)

    def _build_badge_tile(self, badge: Badge, is_earned: bool) -> Tile:
        def draw(painter: QPainter) -> None:
            painter.setOpacity(1 if is_earned else 0.22)
            art.paint_cached(painter, badge.picture, QRectF(0, 0, BADGE_SIZE, BADGE_SIZE))

        title = Label(tr_phrase(badge.title), "quip" if is_earned else "muted", centred=True)
        picture, act = (
            Illustration(BADGE_SIZE, BADGE_SIZE, draw),
            partial(self._show_badge_requirement, badge),
        )
        tile = Tile(picture, title, act=act, width=112, role="bare")
        state = translate("Badges", "Earned.") if is_earned else translate("Badges", "Not yet earned.")
        tile.setAccessibleDescription(f"{state} {tr_phrase(badge.requirement)}")
        tile.setToolTip(tr_phrase(badge.requirement))
        return tile

    def _show_badge_requirement(self, badge: Badge) -> None:
        self._description.setText(tr_phrase(badge.requirement))
        self._narrator.announce(tr_phrase(badge.requirement))


def _build_goal_card(badge: Badge) -> QWidget:
    words = Label(tr_phrase(badge.requirement), "muted")
    return Panel(row(Illustration.of(badge.picture, 48, 48), words, spacing=6, margin=6), skin.SLOT)
