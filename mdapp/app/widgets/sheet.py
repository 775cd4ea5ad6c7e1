"""The base classes of the sheets, which are modal dialogs drawn inside the window."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.ui.gamepad.bindings import GamepadBinding, button_binding
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.scroll import FittedScrollArea, ScrollArea
from mdapp.ui.widgets.tabbing import tab_stops_in


class BaseSheet(Overlay):
    """A modal dialog drawn over the page, and closed by its primary button or by Escape."""

    route_requested = Signal(object)  # a `routes.Request`
    announced = Signal(str, str, object)  # the arguments of `Narrator.announce`

    body: ScrollArea
    spread = 0  # at which a book lies open; the navigator keeps it while the sheet is covered or rebuilt

    def __init__(self, page: QWidget, title: str, primary_button: Button) -> None:
        super().__init__(page)
        self.title, self.primary_button = title, primary_button

    @property
    def route(self) -> routes.SheetRoute | None:
        """The route that rebuilds the sheet with what has been typed, or `None` if its first one would do."""
        return None

    def link(self, request: routes.Request) -> Callable[[], None]:
        """Return a callback that navigates to a route."""
        return lambda: self.route_requested.emit(request)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        button = self.primary_button
        binding = button_binding(Control.START, button)
        return [replace(binding, widget=None) if button.hasFocus() else binding]  # the ring marks it already

    def on_enter(self) -> None:
        self.open_overlay(self.primary_button)

    def dismiss(self) -> None:
        self.route_requested.emit(routes.Go.BACK)

    def on_leave(self) -> None:
        self.close_overlay()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.body.keyPressEvent(event)


class Sheet(BaseSheet):
    """A sheet that is a titled card, with a row of buttons at its foot."""

    body: FittedScrollArea

    def __init__(
        self, page: QWidget, title: str, content: QLayout, width: int, *buttons: Button, close: str = ""
    ) -> None:
        super().__init__(page, title, Button(close or translate("Window", "Close"), self.dismiss, "primary"))
        self.body = FittedScrollArea(content)
        self.body.setAccessibleName(title)
        self.body.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        footer = FlowLayout(*buttons, self.primary_button)
        inside = column(Label(title, "title", centred=True), self.body, footer, margin=4)
        self.add_centred_card(inside, width)

    def on_enter(self) -> None:
        super().on_enter()
        is_text = not tab_stops_in(self.body)
        labels = self.body.findChildren(Label) if is_text else []
        texts = (label.text() for label in labels if label.isVisible())
        self.body.setAccessibleDescription("\n".join(filter(None, texts)))
        whole = join_sentences(self.title, self.body.accessibleDescription()) if is_text else self.title
        self.announced.emit(whole, whole, SpeechKind.PROMPT)
