"""The replay's overlay for Magnetic Chess: the field, each hand's path, and the magnets that were lost."""

from PySide6.QtCore import QRectF

from mdapp.core.match import Clock, Match
from mdapp.core.schema import Move
from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.moves import Place, TimeUp
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.cause import find_loss_cause
from mdapp.games.magnets.table.items import ART_RADIUS, HandPathItem, MotionArrowItem, ScaledArtItem
from mdapp.games.magnets.table.playback import DropPlayback
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.magnet import Magnet
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import PREVIEW_Z, Glow
from mdapp.ui.style import theme

MIN_SECONDS_LEFT = 10.0  # on the clock of a game that is continued from the replay
_GHOST_OPACITY = 0.7  # of a magnet that is not on the table yet


class MagnetReplayOverlay(ReplayOverlay[View, View, MagnetScene]):
    def __init__(self, match: Match[View, View], scene: MagnetScene) -> None:
        super().__init__(match, scene)
        scene.is_replay = True
        scene.lens.show_filings_only()

    def mark_last_move(self, count: int) -> str:
        """Ring the placed magnet, draw the hand's path, and show how any lost magnets moved."""
        placed = next(
            (each for each in self.match.history[count - 1].events if isinstance(each, Placed)), None
        )
        if not placed:
            return ""
        layout, colour = self.scene.layout, theme.PLAYER_COLOURS[self.match.seats[placed.seat].colour]
        self.marks.append(Glow(self.scene, layout.magnet_rect(placed.at), colour=theme.TEXT))
        if placed.path:
            way = [layout.mm_to_scene(x, y) for _, x, y, _, _ in placed.path]
            way = [point for point in way if self.scene.lens.boundingRect().contains(point)]
            self.marks.append(HandPathItem(self.scene, [*way, layout.magnet_centre(placed.at)], colour))
        if not (placed.is_loss and (cause := find_loss_cause(placed, DropPlayback.after(placed)))):
            is_first = not (placed.before or placed.is_loss)
            return translate("Magnets", "The lines show how the magnets pull.") if is_first else ""
        for start, end in cause.tracks:
            area = layout.magnet_rect(start)
            arrow = MotionArrowItem(
                self.scene, area.center(), layout.magnet_centre(end), area.width() / 2 + 3
            )
            self.marks.append(arrow)
        return translate("MagnetTruth", "Each circle shows where a magnet was.")

    def mark_choice(self, count: int, move: Move, colour: str) -> list[QRectF]:
        assert isinstance(move, Place)
        magnet = Magnet(*move.at)
        area = self.scene.layout.magnet_rect(magnet)
        size = area.width() / 2 / ART_RADIUS
        ghost = ScaledArtItem(self.scene, "magnets/stone", size).place(area.center(), PREVIEW_Z)
        ghost.setOpacity(_GHOST_OPACITY)
        ScaledArtItem(self.scene, "magnets/north", size, parent=ghost).setRotation(magnet.heading)
        self.marks += [ghost, Glow(self.scene, area, colour=colour).place(area.center(), PREVIEW_Z)]
        return [area]

    def clock_at(self, count: int) -> Clock | None:
        """Estimate the clock after so many moves. A record has no move times, so all count as equal."""
        seconds, history = self.match.view().options.seconds, self.match.history
        if not seconds:
            return None
        clock = self.match.metadata.clock or Clock()
        used = seconds if isinstance(history[-1].move, TimeUp) else clock.used
        return Clock(used=round(max(0, min(used * count / len(history), seconds - MIN_SECONDS_LEFT)), 3))
