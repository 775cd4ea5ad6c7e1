"""The shelves of badges, and the next ones to try for."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.core.statistics import Badge
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import Illustration, Label, column, frame, row, scale_of
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

SIZE = 76
PER_SHELF = 5
NEXT = 3


class Plank(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(26 * scale_of(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        plank = art.box("people/shelf")
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(self.width() / plank.width(), self.height() / plank.height())
            art.paint(painter, "people/shelf")


class BadgeShelf(QWidget):
    def __init__(self, badges: Mapping[Badge, bool], narrator: Narrator) -> None:
        super().__init__()
        self.badges, self._narrator = badges, narrator
        count = translate("Badges", "Badges: {earned} of {count}").format(
            earned=sum(badges.values()), count=len(badges)
        )
        self._deed = Label(translate("Badges", "Tap a badge to see what earns it."), "muted")
        inside = column(
            FlowLayout(Label(count, "heading", wrap=False), self._deed, spacing=16).growing(1, 300), spacing=2
        )
        tiles = [self._tile(badge, is_earned) for badge, is_earned in badges.items()]
        for first in range(0, len(tiles), PER_SHELF):
            inside.addLayout(
                FlowLayout(*tiles[first : first + PER_SHELF], align=Align.AlignJustify, spacing=0)
            )
            inside.addWidget(Plank())
        if wanted := [badge for badge, is_earned in badges.items() if not is_earned][:NEXT]:
            goals = FlowLayout(*map(_goal, wanted), align=Align.AlignJustify, spacing=6)
            for index in range(len(wanted)):
                goals.growing(index, 220)
            inside.addWidget(Label(translate("Badges", "Next to try for"), "heading"))
            inside.addLayout(goals)
        self.setLayout(inside)

    def _tile(self, badge: Badge, is_earned: bool) -> Tile:
        def draw(painter: QPainter) -> None:
            painter.setOpacity(1 if is_earned else 0.22)
            art.stamp(painter, badge.picture, QRectF(0, 0, SIZE, SIZE))

        title = Label(say(badge.title), "quip" if is_earned else "muted", centred=True)
        tile = Tile(
            Illustration(SIZE, SIZE, draw), title, act=partial(self._explain, badge), width=112, role="bare"
        )
        state = translate("Badges", "Earned.") if is_earned else translate("Badges", "Not yet earned.")
        tile.setAccessibleDescription(f"{state} {say(badge.deed)}")
        tile.setToolTip(say(badge.deed))
        return tile

    def _explain(self, badge: Badge) -> None:
        self._deed.setText(say(badge.deed))
        self._narrator.announce(say(badge.deed))


def _goal(badge: Badge) -> QWidget:
    line = row(Illustration.of(badge.picture, 48, 48), Label(say(badge.deed), "muted"), spacing=6, margin=6)
    return frame(line, "seat")
