"""Dates as people say them, in the app's language."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale

from mdapp.ui.i18n.text import translate

_WEEKDAY = re.compile(r",? ?dddd,? ?")
_YEAR = re.compile(r"yyyy年|,?\s('de' )?yyyy.*")


def format_day(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def month_text(day: date) -> str:
    """Return such as "January 2027". Beside a year, Chinese uses the month's short name, with digits."""
    locale, style = QLocale(), QLocale.FormatType
    is_chinese = locale.language() == QLocale.Language.Chinese
    name = locale.standaloneMonthName(day.month, style.ShortFormat if is_chinese else style.LongFormat)
    #: The heading of a calendar.
    return translate("Journey", "{month} {year}").format(month=name, year=day.year)


def day_text(day: date) -> str:
    """Return "Today", "Yesterday" or such as "2 January", with the year unless it's this one."""
    today = date.today()
    if day == today:
        #: The day on which a game was played.
        return translate("History", "Today")
    if (today - day).days == 1:
        #: The day on which a game was played.
        return translate("History", "Yesterday")
    # The language's own long form gives the order and the little words: "d 'de' MMMM 'de' yyyy".
    whole = _WEEKDAY.sub("", QLocale().dateFormat(QLocale.FormatType.LongFormat))
    return format_day(day, _YEAR.sub("", whole) if day.year == today.year else whole)
