"""The sheet of a player's stats."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app.services import AppServices
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.seats import Level, Seat
from mdapp.core.statistics import Aggregation, Metric
from mdapp.games.catalogue import GAMES
from mdapp.journey.achievements import Achievements
from mdapp.storage.statistics import Career, Tally
from mdapp.ui.i18n.text import display_name, level_name, tr_phrase, translate
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import container


def stats_sheet(page: QWidget, services: AppServices, player: Seat) -> Sheet:
    career = Achievements(services.household, player).career
    nothing = column(Label(translate("Players", "Not played yet"), "sentence", centred=True))
    return Sheet(page, display_name(player, 16), _build_stats(career) if career.results else nothing, 960)


def _build_stats(career: Career) -> QLayout:
    opponents = [
        #: The row for games with people alone.
        _win_rate_bar(level_name(level) if level else translate("History", "Only people"), tally)
        for level in (None, *Level)
        if (tally := career.by_opponent.get(level)) is not None
    ]
    metrics = [
        _label_value_row(tr_phrase(metric.label), _format_stat(metric, samples))
        for key, game in GAMES.items()
        for metric in game.load_statistics().metrics
        if (samples := career.samples_for(key, metric.key))
    ]
    parts = {
        translate("History", "Wins by opponent"): opponents,
        translate("Players", "Stats"): metrics,
    }
    sections = FlowLayout(align=Align.AlignJustify, spacing=20)
    for title, lines in parts.items():
        if lines:
            section = column(Label(title, "heading"), *lines, STRETCH, spacing=7, margin=10)
            sections.with_stretch(sections.count(), 380).addWidget(container(section))
    return sections


def _label_value_row(label: str, value: str) -> QLayout:
    line = row(Label(label), Label(value, "strong", wrap=False))
    line.setStretch(0, 1)
    return line


def _win_rate_bar(label: str, tally: Tally) -> QLayout:
    #: Games won, of games played.
    words = translate("History", "{won} of {played}").format(won=tally.won, played=tally.played)
    share = ProgressBar(maximum=tally.played, value=tally.won)
    share.setAccessibleName(label)
    return column(_label_value_row(label, words), share, spacing=2)


def _format_stat(metric: Metric, samples: list[int]) -> str:
    value = metric.aggregate(samples)
    if metric.aggregation is Aggregation.SHARE:
        return translate("Settings", "{percent}%").format(percent=round(100 * value))
    return QLocale().toString(float(value), "f", 1 if metric.aggregation is Aggregation.MEAN else 0)
