"""Which page is shown, which sheets lie over it, and the way back."""

from collections import deque
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Signal

from mdapp.app import routes
from mdapp.app.page_stack import PageStack
from mdapp.app.route_table import build_page, build_sheet
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.page import Page
from mdapp.app.widgets.sheet import Sheet
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.press_guard import AFTER_A_CLICK
from mdapp.ui.widgets.bookmark import Bookmark

LONGEST_TRAIL = 20


class Navigator(QObject):
    moved = Signal()  # to another page or sheet
    changed = Signal()  # the page's commands
    commanded = Signal(str)  # an action's name

    def __init__(self, services: AppServices, stack: PageStack) -> None:
        super().__init__(stack)
        self._services, self._stack = services, stack
        self._trail: deque[routes.PageRoute] = deque(maxlen=LONGEST_TRAIL)
        self._sheets: list[routes.SheetRoute] = []  # the last is the one that is shown
        self.sheet: Sheet | None = None
        self.page = self._show(routes.Home())

    @property
    def sheet_route(self) -> routes.SheetRoute | None:
        return self._sheets[-1] if self._sheets else None

    def go(self, request: routes.Request) -> None:
        if isinstance(request, routes.Replay) and not request.match.is_over:
            words = translate("Replay", "This game is not over yet. Looking back now would be taking notes.")
            dialogs.show_message(self._stack.window(), words)
        elif isinstance(request, routes.Do):
            self.commanded.emit(request.action)
        elif isinstance(request, routes.SheetRoute):
            # Asking for the same sheet again must not pile it on itself.
            self._note_sheet()
            others = [route for route in self._sheets if route != request]
            self._show_sheets([*others, request])
        elif request is routes.Go.BACK and self.sheet:
            self._show_sheets(self._sheets[:-1])
        else:
            self._show_sheets([])
            if request is routes.Go.AGAIN:
                self.rebuild()
            else:
                self.page.confirm_leaving(partial(self._turn_to, request))

    def rebuild(self) -> None:
        """The same place in new widgets: after a change of language, or an error that left it stuck."""
        self._note_sheet()
        sheets, bookmark = self._sheets, Bookmark(self.sheet or self.page)
        self._show_sheets([])
        self._replace_page(self.page.route)
        self._show_sheets(sheets)
        bookmark.restore(self.sheet or self.page)

    def _note_sheet(self) -> None:
        if self.sheet and self.sheet.route:
            self._sheets[-1] = self.sheet.route

    def _turn_to(self, request: routes.PageRoute | routes.Instead | Literal[routes.Go.BACK]) -> None:
        if request is routes.Go.BACK:
            route = self._trail.pop() if self._trail else routes.Home()
        elif isinstance(request, routes.Instead):
            route = request.route
            if self._trail and type(self._trail[-1]) is type(route):
                self._trail.pop()
        else:
            route = request
            if isinstance(route, routes.Home | routes.Play):  # from which there is no way back but home
                self._trail.clear()
            elif type(route) is not type(self.page.route):
                self._trail.append(self.page.route)
        self._replace_page(route)

    def _replace_page(self, route: routes.PageRoute) -> None:
        self.page.set_paused(True)  # no secret may be in the picture that fades out
        with self._stack.fading(still=self._services.settings.reduced_motion):
            self.page.leave()
            self.page = self._show(route)
        self._report_move()
        self.page.enter()

    def _show(self, route: routes.PageRoute) -> Page:
        page = build_page(route, self._services)
        page.requested.connect(self.go)
        page.changed.connect(self.changed)
        self._stack.turn_to(page)
        return page

    def _show_sheets(self, sheets: list[routes.SheetRoute]) -> None:
        if sheets == self._sheets:
            return
        if self.sheet:
            self.sheet.leave()
        self._sheets, self.sheet = sheets, None
        if sheets:
            self.sheet = build_sheet(sheets[-1], self._services, self._stack)
            self.sheet.requested.connect(self.go)
            self.sheet.announced.connect(self._services.narrator.announce)
        self._report_move()
        if self.sheet:
            self.sheet.enter()

    def _report_move(self) -> None:
        self._services.presses.await_quiet(AFTER_A_CLICK)
        self.moved.emit()
