"""The picture card of a variant, and the owl's offer of a lesson."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app import routes
from mdapp.core.game import Game
from mdapp.core.seats import Seats
from mdapp.storage.household.players import Players
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.tile import Tile

# In units.
TALLEST_CARD, MARK_SIZE = 156, 42
NARROWEST_TITLE, WHOLE_LINE = 150, 1000
OFFER_WIDTH = 410
CARD_MARGIN = (9, 7, 14, 10)


class VariantCard(Button):
    """A wide card with a picture, a title, a length and a line of explanation, which grows with its room."""

    def __init__(self, variant: Variant, title: str, blurb: str, act: Callable[[], object]) -> None:
        super().__init__("", act, "card")
        self._art, self._scenery = variant.picture, AsyncBackdrop(self)
        self.mark = ""  # the art on a seal in the picture's corner
        self.length, self.blurb = Label(role="strong", wrap=False), Label(blurb, "muted")
        self._title = Label(title)
        self._title_line = FlowLayout(self._title, self.length, align=Align.AlignLeft, spacing=0)
        self._words = column(STRETCH, self._title_line, self.blurb, STRETCH, spacing=0)
        self._inside = row(STRETCH, self._words, margin=CARD_MARGIN)
        self.set_roomy(False)
        self.setLayout(self._inside)
        policy = self.sizePolicy()
        policy.setVerticalPolicy(QSizePolicy.Policy.Expanding)
        self.setSizePolicy(policy)
        self.setAccessibleName(title)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_length(self, length: str) -> None:
        self.length.setText(length)
        self.setAccessibleDescription(f"{length}. {self.blurb.text()}")

    def set_selected(self, is_selected: bool) -> None:
        self.setCheckable(True)
        self.setChecked(is_selected)
        self.mark = "common/tick" if is_selected else ""

    def set_roomy(self, is_roomy: bool) -> None:
        """Show a large picture and title, or else a small picture and the length on the title's line."""
        self._title.set_role("heading" if is_roomy else "name")
        self._title_line.with_stretch(0, WHOLE_LINE if is_roomy else NARROWEST_TITLE).invalidate()
        share = 40 if is_roomy else 23
        self._inside.setStretch(0, share)
        self._inside.setStretch(1, 100 - share)

    def nextCheckState(self) -> None:
        pass

    def restyle(self) -> None:
        super().restyle()
        self.setMaximumHeight(round(TALLEST_CARD * theme.text_scale() ** 2 / theme.scale()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.totalMinimumSize().expandedTo(QSize(0, theme.px(theme.TARGET_SIZE)))

    def heightForWidth(self, width: int) -> int:
        return max(self._inside.totalHeightForWidth(width), self.minimumSizeHint().height())

    def paint_content(self, painter: QPainter) -> None:
        area = QRectF(self._inside.contentsRect().adjusted(0, theme.px(2), 0, -theme.px(2)))
        area.setWidth(self._words.geometry().left() - area.left() - theme.px(12))
        rounded = QPainterPath()
        rounded.addRoundedRect(area, theme.px(6), theme.px(6))
        painter.save()
        painter.setClipPath(rounded)
        self._scenery.paint_covering(painter, self._art, area, QColor(theme.NIGHT))
        painter.restore()
        if self.mark:
            size = theme.px(MARK_SIZE)
            seal = QRectF(0, 0, size, size)
            art.paint_cached(painter, "frame/seal", seal, "#BE2620" if self.isChecked() else "#5A3319")
            art.paint_cached(painter, self.mark, seal.adjusted(size / 4, size / 4, -size / 4, -size / 4))


class LessonOffer(Tile):
    """The owl's offer of a lesson. It's visible only while a seated player has never played the game."""

    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self) -> None:
        self._words, accept = Label(role="bubble"), Label(translate("Lesson", "Show me how"), "quip")
        super().__init__(
            Illustration.of("home/lesson", 44, 44),
            self._words,
            accept,
            act=tuple,
            width=OFFER_WIDTH,
            across=True,
        )
        self.setAccessibleName(accept.text())

    def show_if_anyone_is_new(self, game: Game | None, seats: Seats, players: Players) -> None:
        """Show the offer to the people in these seats who are new to the game, or hide it if none is."""
        learners = tuple(
            seat for seat in seats if game and seat.is_person and not players.knows(seat, game.key)
        )
        self.setVisible(bool(game and learners))
        if game and learners:
            if len(learners) < 3:
                words = translate("Lesson", "{game} is new to {names}.")
            else:
                words = translate("Lesson", "{game} is new to {count} of you.")
            names = join_list(display_name(seat, 12) for seat in learners)
            self._words.setText(words.format(game=tr_phrase(game.title), names=names, count=len(learners)))
            self.setAccessibleDescription(self._words.text())
            self.act = lambda: self.route_requested.emit(routes.Lesson(game, learners=learners))

    def set_compact(self, is_compact: bool) -> None:
        """Leave out who is new to the game, where there is little room."""
        self._words.setVisible(not is_compact)
