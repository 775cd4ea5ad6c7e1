"""The base classes of the pages that fill the window."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.banner import Banner
from mdapp.core.game import Game
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.scroll import ScrollArea
from mdapp.ui.widgets.tabbing import tab_stops_in

NARROW_WIDTH = 880  # units, at standard text size


class Page(QWidget):
    """A screen that fills the window. It knows no other page, and navigates by requesting routes."""

    route_requested = Signal(object)  # a `routes.Request`
    actions_changed = Signal()  # its action handlers

    game: Game | None = None  # that the page is about
    music = "home"  # in `resources/music`
    shows_household = False  # so it is built again when more of that has been read

    @property
    @abstractmethod
    def route(self) -> routes.PageRoute:
        """The route that rebuilds this page as it is now, with all that has been typed."""

    def link(self, request: routes.Request) -> Callable[[], None]:
        """Return a callback that navigates to a route."""
        return partial(self.route_requested.emit, request)

    def action_handlers(self) -> dict[str, Callable[[], object]]:
        """Return the handlers of the actions that are available here now, by name."""
        return {"rules": self.link(routes.Rules(self.game))} if self.game else {}

    def refreshed(self, sheet: routes.SheetRoute) -> routes.SheetRoute:
        """Return a sheet's route with whatever it holds of this page brought up to date."""
        return sheet

    def tab_stops(self) -> list[QWidget]:
        return tab_stops_in(self)

    @property
    def is_timed_game(self) -> bool:
        return False

    def could_click_make_move(self, widget: QWidget | None) -> bool:
        """True if a click on this widget could be a move in a game."""
        return False

    def gamepad_refusal(self, pad: Pad, control: Control) -> str:
        """Return why this gamepad may not press that control now, or an empty text if it may."""
        return ""

    def on_gamepad_lost(self, pad: Pad, *, is_flat: bool) -> None:
        """Handle a gamepad that has been unplugged, or whose battery is about to give out."""

    def on_enter(self) -> None:
        pass

    def set_paused(self, paused: bool) -> None:
        """Pause or resume the page. It's paused while something lies over it, or nobody can see it."""

    def can_leave(self) -> bool:
        """True if leaving now would lose nothing."""
        return True

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        then()

    def on_leave(self) -> None:
        pass


class BackdropPage(Page):
    """A page with the night sky as its backdrop."""

    MARGIN = (18, 12, 18, 12)  # units

    shows_household = True
    backdrop = "common/backdrop"

    def __init__(self, services: AppServices) -> None:
        super().__init__()
        self.services = services
        self._sky = AsyncBackdrop(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        theme.follow(self)

    def spoken_advice(self) -> str:
        """Return what the voice says to do here, for a child who can't read."""
        return ""

    def backdrop_dimming(self) -> int:
        """Return how much the backdrop is darkened, out of 255."""
        return 105

    @property
    def is_upright(self) -> bool:
        return self.height() > self.width()

    @property
    def is_narrow(self) -> bool:
        """True if the window is upright, or the text so large that little fits side by side."""
        return self.width() < NARROW_WIDTH * theme.text_scale()

    def build_header(self, title: str, *extras: QWidget | QLayout) -> QLayout:
        back = RoundButton("frame/back", translate("Window", "Back"), self.link(routes.Go.BACK))
        lead = row(back, column(STRETCH, Banner(title), STRETCH, spacing=0), STRETCH)
        buttons = FlowLayout(*extras, align=Align.AlignRight)
        return FlowLayout(lead, buttons, align=Align.AlignRight).with_stretch(0, 320)

    def update_layout(self) -> None:
        """Suit the layout to the size of the window and of the text."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.update_layout()

    def restyle(self) -> None:
        if self.isVisible():
            self.update_layout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.route_requested.emit(routes.Go.BACK)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._sky.paint_scenery(painter, self.backdrop, self.rect())
            if (dimming := self.backdrop_dimming()) and not theme.is_high_contrast():
                painter.fillRect(self.rect(), QColor(14, 11, 36, dimming))


class FullPage(BackdropPage):
    """A page whose body takes all the room beneath its header. It scrolls as a whole if it has to."""

    def set_sections(self, header: QLayout, body: QLayout, *footer: QLayout) -> None:
        content = column(header, body, *footer, spacing=8, margin=self.MARGIN)
        content.setStretch(1, 1)
        self.body = ScrollArea(content)
        self.setLayout(column(self.body))
