"""The truth, afterwards: a finished game on its table, with every secret showing."""

from typing import TYPE_CHECKING, Any

from mdapp.core.match import Match

if TYPE_CHECKING:
    from mdapp.app.window import Window


def show_replay(window: "Window", match: Match[Any]) -> None:
    """An unfinished game is refused: looking back at it would be taking notes."""
    # Imported late, as the thinking process loads `portions` from this package and needs no Qt.
    from mdapp.app.replay.viewer import open_viewer

    open_viewer(window, match)
