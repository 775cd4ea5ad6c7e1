"""The calendar with a sticker for each day whose puzzles have all been solved."""

import calendar
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.app.widgets.sheet import Sheet
from mdapp.app.widgets.unveiling import Unveiling
from mdapp.core.phrases import phrase
from mdapp.journey.daily import sticker_picture
from mdapp.ui.i18n.dates import format_day, month_text
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row

GRID_HEIGHT = 350  # units


class StickerCalendarSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.Stickers) -> None:
        self._route, self._month = route, route.day.replace(day=1)
        self._progress = JourneyController(services).player_progress(route.player)
        self._heading, self._count = Label(role="heading", centred=True), Label(role="strong", centred=True)
        self._grid = ExpandingPicture(GRID_HEIGHT, self._paint_month)
        earlier = RoundButton(
            #: A button.
            "journey/earlier",
            translate("Journey", "Previous month"),
            partial(self._turn, -1),
        )
        self._later = RoundButton(
            #: A button.
            "journey/later",
            translate("Journey", "Next month"),
            partial(self._turn, 31),
        )
        header = row(earlier, column(self._heading, self._count, spacing=0), self._later)
        header.setStretch(1, 1)
        month, title = column(header, self._grid, spacing=4), translate("Journey", "Stickers")
        if route.is_new:
            prize = Unveiling(340, self._paint_new_sticker, is_still=services.settings.reduced_motion)
            both = FlowLayout(prize, month, spacing=16).with_stretch(0, 260).with_stretch(1, 460)
            super().__init__(
                page, translate("Journey", "You solved all three puzzles! Here's your sticker."), both, 1000
            )
        else:
            super().__init__(page, title, month, 680)
        self._show_month()

    @property
    def route(self) -> routes.Stickers:
        is_same = self._month == self._route.day.replace(day=1)
        return self._route if is_same else replace(self._route, day=self._month, is_new=False)

    @property
    def _weeks(self) -> list[list[date]]:
        weeks = calendar.Calendar(QLocale().firstDayOfWeek().value - 1)
        return weeks.monthdatescalendar(self._month.year, self._month.month)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self._show_month()
        said = join_sentences(self._heading.text(), self._count.text())
        self.announced.emit(said, said, SpeechKind.ANSWER)

    def _show_month(self) -> None:
        days = (day for week in self._weeks for day in week if day.month == self._month.month)
        count = sum(map(self._progress.has_sticker, days))
        self._heading.setText(month_text(self._month))
        none = translate("Journey", "Solve all three daily puzzles to get a sticker.")
        #: A day's three puzzles earn one.
        self._count.setText(tr_phrase(phrase("Journey", "%n stickers").fill(count)) if count else none)
        self._later.setEnabled(self._month < date.today().replace(day=1))
        self._grid.update()

    def _paint_new_sticker(self, painter: QPainter, area: QRectF) -> None:
        art.paint_cached(painter, sticker_picture(self._route.day), area)

    def _paint_month(self, painter: QPainter, area: QRectF) -> None:
        weeks, ink = self._weeks, self._count.palette().color(theme.TEXT_ROLE)
        width, height = area.width() / 7, area.height() / (len(weeks) + 0.5)
        painter.setFont(theme.font(min(theme.px(20), 0.36 * height)))
        painter.setPen(ink)
        for index, day in enumerate(weeks[0]):
            painter.drawText(
                QRectF(index * width, 0, width, height / 2),
                Qt.AlignmentFlag.AlignCenter,
                format_day(day, "ddd"),
            )
        for line, week in enumerate(weeks):
            for index, day in enumerate(week):
                if day.month == self._month.month:
                    cell = QRectF(index * width, (line + 0.5) * height, width, height)
                    self._paint_day(painter, day, cell.adjusted(2, 2, -2, -2), ink)

    def _paint_day(self, painter: QPainter, day: date, cell: QRectF, ink: QColor) -> None:
        is_lit = day == (self._route.day if self._route.is_new else date.today())
        painter.setPen(QPen(QColor(theme.ACCENT), theme.px(3)) if is_lit else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 28))
        painter.drawRoundedRect(cell, theme.px(8), theme.px(8))
        painter.setPen(ink)
        if self._progress.has_sticker(day):
            art.paint_cached(painter, sticker_picture(day), square_in(cell, 1.05))
        else:
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day))
