"""The replay of Magic Dance, which shows every witch's colour and the way that each move went."""

from PySide6.QtCore import QPointF, QRectF

from mdapp.core.events import Events
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.events import Entered, Moved, Peeked, ReachedCliff, Shoved, TurnedBack
from mdapp.games.dance.rules.state import State, View
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import DottedTrail
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.scene.items import GLOW_Z, PREVIEW_Z, Glow
from mdapp.ui.style import theme

REVEAL_SECONDS = 0.7  # nobody has to learn the colour by heart now
_HOP = 16  # the height of a path's dots between two spaces
_WITCH = QRectF(-30, -62, 60, 86)  # round her feet
_WITCH_AND_EYE = _WITCH.adjusted(0, -40, 0, 0)


def with_all_unmasked(match: Match[State, View]) -> Match[State, View]:
    """Return a new match with the same seats, in which no witch wears a mask."""
    changes = {"showing": tuple(Colour), "reveal_seconds": REVEAL_SECONDS, "fog_spaces": ()}
    return Match(match.game, match.seats, match.options.model_copy(update=changes))


class DanceReplayOverlay(ReplayOverlay[State, View, DanceScene]):
    def mark_last_move(self, count: int) -> str:
        self._mark_events(self.match.history[count - 1].events, theme.ACCENT, GLOW_Z + 1)
        return ""

    def mark_choice(self, count: int, move: Move, colour: str) -> list[QRectF]:
        _, events = self.match.rules.apply(self.match.history[count].before, move)
        self._mark_events(events, colour, PREVIEW_Z)
        first = events[0]
        if isinstance(first, Entered):
            at = layout.STARTS[first.colour]
        else:
            assert isinstance(first, Moved | ReachedCliff | Peeked)
            at = CENTRES[first.space]
            self.marks.append(Glow(self.scene, layout.space_rect(at), colour=colour))
        return [(_WITCH_AND_EYE if isinstance(first, Peeked) else _WITCH).translated(at)]

    def _mark_events(self, events: Events, colour: str, z: float) -> None:
        """Draw the path that each witch took, or an eye for a peek."""

        def trail(points: list[QPointF], colour: str = theme.TEXT, height: float = 34) -> None:
            self.marks.append(DottedTrail(self.scene, points, colour, height).place(QPointF(), z))

        for event in events:
            match event:
                case Entered(path=path):
                    trail([layout.STARTS[event.colour], *_centres(*path)], colour, _HOP)
                case Moved(space=space, path=path):
                    trail(_centres(space, *path), colour, _HOP)
                case Shoved(space=space, hops=hops):
                    trail(_centres(space, *hops))
                case ReachedCliff(space=space, path=path, cliff=cliff):
                    trail([*_centres(space, *path), layout.CLIFFS[cliff][0]], colour, _HOP)
                    if isinstance(event, TurnedBack):
                        trail(_centres(space, *event.hops))
                case Peeked(space=space):
                    self.marks.append(self.scene.add_peek_icon(space))


def _centres(*spaces: int) -> list[QPointF]:
    return [CENTRES[space] for space in spaces]
