"""Tracks which page is shown, which sheets lie over it, and the history for Back."""

from collections import deque
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, QRect, Signal

from mdapp.app import routes
from mdapp.app.page_stack import PageStack
from mdapp.app.route_table import build_page, build_sheet
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.page import Page
from mdapp.app.widgets.sheet import BaseSheet
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.widgets.page_state import FocusAndScrollState

MAX_HISTORY = 20


@dataclass
class OpenSheet:
    """What is needed to build a sheet again as it was."""

    route: routes.SheetRoute
    spread: int = field(default=0, compare=False)


class Navigator(QObject):
    navigated = Signal()  # to another page or sheet
    actions_changed = Signal()  # the page's action handlers
    action_requested = Signal(str)  # an action's name

    def __init__(self, services: AppServices, stack: PageStack) -> None:
        super().__init__(stack)
        self._services, self._stack = services, stack
        self._history: deque[routes.PageRoute] = deque(maxlen=MAX_HISTORY)
        self._sheets: list[OpenSheet] = []  # the last is the one that is shown
        self.sheet: BaseSheet | None = None
        self.page = self._build_and_show_page(routes.Home())

    @property
    def top_sheet_route(self) -> routes.SheetRoute | None:
        return self._sheets[-1].route if self._sheets else None

    def navigate(self, request: routes.Request) -> None:
        if isinstance(request, routes.Replay) and not request.match.is_over:
            words = translate("Replay", "Finish this game first. The replay would give away its secrets.")
            dialogs.show_message(self._stack.window(), words)
        elif isinstance(request, routes.RunAction):
            self.action_requested.emit(request.action)
        elif isinstance(request, routes.SheetRoute):
            # Asking for the same sheet again must not pile it on itself.
            self._remember_sheet()
            others = [each for each in self._sheets if each.route != request]
            self._set_sheet_stack([*others, OpenSheet(request)])
        elif request is routes.Go.BACK and self.sheet:
            self._set_sheet_stack(self._sheets[:-1])
        else:
            pressed = self._stack.pressed_area()  # now, as it may be on a sheet
            self._set_sheet_stack([])
            if request is routes.Go.AGAIN:
                self.rebuild()
            else:
                self.page.confirm_leaving(partial(self._go_to_page, request, pressed))

    def rebuild(self) -> None:
        """Rebuild the page and its sheets, after a change of language or an error that left them stuck."""
        self._remember_sheet()
        sheets, bookmark = self._sheets, FocusAndScrollState(self.sheet or self.page)
        self._set_sheet_stack([])
        self._replace_page(self.page.route)
        self._set_sheet_stack(sheets)
        bookmark.restore(self.sheet or self.page)

    def _remember_sheet(self) -> None:
        if self.sheet:
            self._sheets[-1] = OpenSheet(self.sheet.route or self._sheets[-1].route, self.sheet.spread)

    def _go_to_page(
        self, request: routes.PageRoute | routes.ReplacePage | Literal[routes.Go.BACK], pressed: QRect
    ) -> None:
        if request is routes.Go.BACK:
            route = self._history.pop() if self._history else routes.Home()
        elif isinstance(request, routes.ReplacePage):
            route = request.route
            if self._history and type(self._history[-1]) is type(route):
                self._history.pop()
        else:
            route = request
            if isinstance(route, routes.Home | routes.Play):  # from which there is no way back but home
                self._history.clear()
            elif type(route) is not type(self.page.route):
                left = self.page.route  # on coming back, a timed game waits for its players again
                self._history.append(replace(left, skips_go=False) if isinstance(left, routes.Play) else left)
        self._replace_page(route, None if self._services.settings.reduced_motion else pressed)

    def _replace_page(self, route: routes.PageRoute, origin: QRect | None = None) -> None:
        self.page.set_paused(True)  # no secret may be in the picture of the old page
        with self._stack.transition(origin):
            self.page.on_leave()
            self._services.household_model.sync()  # another copy of the app may have changed it
            self.page = self._build_and_show_page(route)
        self._emit_navigated()
        self.page.on_enter()

    def _build_and_show_page(self, route: routes.PageRoute) -> Page:
        page = build_page(route, self._services)
        page.route_requested.connect(self.navigate)
        page.actions_changed.connect(self.actions_changed)
        self._stack.replace_and_delete_page(page)
        return page

    def _set_sheet_stack(self, sheets: list[OpenSheet]) -> None:
        if sheets == self._sheets:
            return
        if self.sheet:
            self.sheet.on_leave()
        self._sheets, self.sheet = sheets, None
        if sheets:
            self.sheet = build_sheet(self.page.refreshed(sheets[-1].route), self._services, self._stack)
            self.sheet.spread = sheets[-1].spread
            self.sheet.route_requested.connect(self.navigate)
            self.sheet.announced.connect(self._services.narrator.announce)
        self._emit_navigated()
        if self.sheet:
            self.sheet.on_enter()

    def _emit_navigated(self) -> None:
        self._services.press_filter.debounce(AFTER_A_CLICK)
        self.navigated.emit()
