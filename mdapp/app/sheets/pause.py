"""The pause menu, which holds all that a table has besides its game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from mdapp.app import routes
from mdapp.app.widgets.gamepad_owners import GamepadOwnersRow, take_seat_binding
from mdapp.app.widgets.owl import seated_owl
from mdapp.app.widgets.sheet import BaseSheet
from mdapp.app.widgets.signpost import Sign, Signpost
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.scroll import ScrollArea

POST_WIDTH, OWL_WIDTH, GAP = 520, 460, 40  # units


class PauseSheet(BaseSheet):
    """A signpost in a glade, beside the owl with a tip."""

    def __init__(self, page: QWidget, pads: GamepadManager, route: routes.Pause) -> None:
        resume = Sign(translate("Window", "Keep playing"), self.dismiss, "", "primary")
        #: The title of the pause menu.
        super().__init__(page, translate("Window", "Paused"), resume)
        self._pads, self._seats, self._count = pads, route.seats, len(pads.pads)
        self._glade = AsyncBackdrop(self)
        self._tips = route.about.split("\n\n")
        self._tip = Label(self._tips[0], "sentence", centred=True)
        self._note = Label(tr_phrase(route.note) if route.note else "", "quip", centred=True)
        self._pair = row(Signpost(self.title, resume, *self._signs(route)), self._owl(route), spacing=GAP)
        self._pair.setStretch(0, POST_WIDTH)
        self._pair.setStretch(1, OWL_WIDTH)
        self.body = ScrollArea(self._pair)
        self.setLayout(column(self.body))
        pads.changed.connect(self._on_gamepads_changed)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [*super().gamepad_bindings(), take_seat_binding(self._pads, self._seats)]

    def on_enter(self) -> None:
        super().on_enter()
        self.announced.emit(self.title, self.title, SpeechKind.PROMPT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the owl below the signpost where there is no room beside it."""
        width, growth = self.width() / theme.scale(), (1 + theme.text_scale() / theme.scale()) / 2
        both = (POST_WIDTH + GAP + OWL_WIDTH) * growth
        is_wide = width >= both
        self._pair.setDirection(
            QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom
        )
        side = max(8, round(width - (both if is_wide else POST_WIDTH * growth)) // 2)
        self._pair.set_margin((side, 6, side, 10))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._glade.paint_scenery(painter, "pause/glade", self.rect())

    def _signs(self, route: routes.Pause) -> list[Sign]:
        signs = [
            Sign(translate("Setup", "Rules"), self.link(routes.RunAction("rules")), "home/history"),
            Sign(translate("Settings", "Settings"), self.link(routes.SimpleSheet.SETTINGS), "home/settings"),
            Sign(translate("Window", "Main menu"), self.link(routes.Home()), "pause/cottage"),
        ]
        if route.way_back:
            signs.append(Sign(tr_phrase(route.way_back), partial(self._resume_with, "back"), "frame/back"))
        if "undo" in route.actions:
            undo = partial(self._resume_with, "undo")
            signs.append(Sign(translate("Table", "Take it back"), undo, "frame/hourglass"))
        return signs

    def _owl(self, route: routes.Pause) -> QLayout:
        """Return the owl under its speech bubble, with the rare things at its feet."""
        words = row(self._note)
        if len(self._tips) > 1:
            onward = RoundButton("frame/next", translate("Lesson", "Next"), self._show_next_tip)
            words.addWidget(onward, 0, Qt.AlignmentFlag.AlignBottom)
        if not route.about:
            self._tip.hide()
            self._note.set_role("sentence")
        said = column(self._tip, GamepadOwnersRow(self._pads, route.seats), words, spacing=6, margin=12)
        seats, save = self.link(routes.RunAction("seats")), self.link(routes.RunAction("save_as"))
        rare: dict[str, tuple[str, Callable[[], object], str]] = {
            "seats": (translate("Table", "Who's playing?"), seats, "home/players"),
            "save_as": (translate("Window", "Save a copy…"), save, "frame/copy"),
        }
        buttons = [
            Button(text, act, picture=picture)
            for needs, (text, act, picture) in rare.items()
            if needs in route.actions
        ]
        owl = row(STRETCH, seated_owl("pause/owl", 340, QPointF(0, -214), 2.05, -7), STRETCH)
        return column(STRETCH, Panel(said, skin.TAG), owl, FlowLayout(*buttons), spacing=0)

    def _show_next_tip(self) -> None:
        self._tips.append(self._tips.pop(0))
        self._tip.setText(self._tips[0])
        self.announced.emit(self._tips[0], self._tips[0], SpeechKind.PROMPT)

    def _resume_with(self, action: str) -> None:
        """Close the menu first, as the action is the table's."""
        self.dismiss()
        self.route_requested.emit(routes.RunAction(action))

    def _on_gamepads_changed(self) -> None:
        if len(self._pads.pads) > self._count:
            self._note.setText(translate("Gamepad", "A controller is connected."))
        self._count = len(self._pads.pads)
