"""A player's wins as trophies, and their detailed stats."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from mdapp.core.seats import Level
from mdapp.core.statistics import Aggregation, Metric
from mdapp.games.catalogue import GAMES
from mdapp.storage.statistics import Career, Tally
from mdapp.ui.i18n.text import level_name, tr_phrase, translate
from mdapp.ui.style import art, skin
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel

MAX_TROPHIES = 5  # more are only counted


def build_wins_layout(career: Career) -> QLayout:
    lines = []
    for key, game in GAMES.items():
        tally = career.by_game.get(key, Tally())
        won = translate("History", "Won {won} of {played}").format(won=tally.won, played=tally.played)
        words = Label(won if tally.played else translate("Players", "Not played yet"), "muted")
        text = column(Label(tr_phrase(game.title), "strong"), words, spacing=0)
        cover = Illustration.from_backdrop(game.cover_art, 44, 48)
        lines.append(row(cover, text, _trophy_row(tally.won), spacing=8))
        lines[-1].setStretch(1, 1)
    return column(*lines, spacing=4)


def build_stats_layout(career: Career) -> QLayout:
    opponents = [
        _win_rate_bar(level_name(level) if level else translate("History", "People only"), tally)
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
        translate("History", "Wins by strongest opponent"): opponents,
        translate("History", "Figures"): metrics,
    }
    sections = FlowLayout(align=Align.AlignJustify)
    for title, lines in parts.items():
        if lines:
            section = column(Label(title, "quip"), *lines, STRETCH, spacing=7, margin=10)
            sections.addWidget(Panel(section, skin.SLOT))
    return sections


def _trophy_row(count: int) -> Illustration:
    def draw(painter: QPainter) -> None:
        for index in range(min(count, MAX_TROPHIES)):
            art.paint_cached(painter, "common/trophy", QRectF(52 - 13 * index, 0, 36, 36))

    return Illustration(88, 36, draw)


def _label_value_row(label: str, value: str) -> QLayout:
    line = row(Label(label), Label(value, "strong", wrap=False))
    line.setStretch(0, 1)
    return line


def _win_rate_bar(label: str, tally: Tally) -> QLayout:
    words = translate("History", "{won} of {played}").format(won=tally.won, played=tally.played)
    share = ProgressBar(maximum=tally.played, value=tally.won)
    share.setAccessibleName(label)
    return column(_label_value_row(label, words), share, spacing=2)


def _format_stat(metric: Metric, samples: list[int]) -> str:
    value = metric.aggregate(samples)
    if metric.aggregation is Aggregation.SHARE:
        return translate("Settings", "{percent}%").format(percent=round(100 * value))
    return QLocale.system().toString(float(value), "f", 1 if metric.aggregation is Aggregation.MEAN else 0)
