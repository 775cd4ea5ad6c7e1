"""The ways into what goes beyond the box. Each is imported on first use, to keep the launch quick."""

from typing import TYPE_CHECKING, Any

from mdapp.core.game import Game
from mdapp.core.match import Match

if TYPE_CHECKING:
    from mdapp.app.night.host import Host
    from mdapp.app.window import Window


def teach(window: "Window", game: Game) -> None:
    from mdapp.app import learn

    learn.teach(window, game)


def show_replay(window: "Window", match: Match[Any]) -> None:
    from mdapp.app.replay.viewer import open_viewer

    open_viewer(window, match)


def show_history(window: "Window") -> None:
    from mdapp.app.history.page import HistoryPage

    window.when_safe(lambda: window.turn_to(HistoryPage(window)))


def night_host(window: "Window") -> "Host":
    from mdapp.app.night.host import Host

    return Host(window)
