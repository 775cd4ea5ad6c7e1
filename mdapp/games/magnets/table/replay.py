"""The replay's overlay for Magnetic Chess: the field, each hand's path, and the magnets that were lost."""

from collections.abc import Sequence

from mdapp.core.events import Event
from mdapp.core.match import Clock, Match
from mdapp.games.magnets.rules.events import CandleOut, PickedUp, Placed
from mdapp.games.magnets.rules.moves import TimeUp
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.cause import find_loss_cause
from mdapp.games.magnets.table.items import HandPathItem
from mdapp.games.magnets.table.playback import DropPlayback
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.contract.replay import KeyMoment, ReplayOverlay
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import Glow
from mdapp.ui.style import theme

MIN_SECONDS_LEFT = 10.0  # on the clock of a game that is continued from the replay


class MagnetReplayOverlay(ReplayOverlay[View, View, MagnetScene]):
    def __init__(self, match: Match[View, View], scene: MagnetScene) -> None:
        super().__init__(match, scene)
        scene.is_replay = True

    def moments_title(self) -> str:
        return translate("MagnetTruth", "Clumps")

    def key_moments(self) -> Sequence[KeyMoment]:
        return [
            KeyMoment(index, self.describe_move(index))
            for index, played in enumerate(self.match.history)
            if any(map(_is_key_event, played.events))
        ]

    def add_marks(self, count: int) -> None:
        self.scene.lens.show()
        self.scene.show_magnets(self.scene.view.table)
        for event in self.match.history[count - 1].events if count else ():
            if isinstance(event, Placed):
                self._mark_placement(event)

    def before_move_animation(self) -> None:
        super().before_move_animation()
        self.scene.lens.setVisible(self.scene.view.options.lens)

    def clock_at(self, count: int) -> Clock | None:
        """Estimate the clock after so many moves. A record has no move times, so all count as equal."""
        seconds, history = self.match.view().options.seconds, self.match.history
        if not seconds:
            return None
        clock = self.match.metadata.clock or Clock()
        used = seconds if isinstance(history[-1].move, TimeUp) else clock.used
        return Clock(used=round(max(0, min(used * count / len(history), seconds - MIN_SECONDS_LEFT)), 3))

    def _mark_placement(self, placed: Placed) -> None:
        """Ring the placed magnet, number the lost ones as they moved, and draw the hand's path."""
        layout, colour = self.scene.layout, theme.PLAYER_COLOURS[self.match.seats[placed.seat].colour]
        self.marks.append(Glow(self.scene, layout.magnet_rect(placed.at), colour=theme.TEXT))
        if placed.is_loss and (cause := find_loss_cause(placed, DropPlayback.after(placed))):
            self.marks += self.scene.add_motion_arrows(cause.tracks)
        if placed.path:
            way = [layout.mm_to_scene(x, y) for _, x, y, _, _ in placed.path]
            way = [point for point in way if self.scene.lens.boundingRect().contains(point)]
            self.marks.append(HandPathItem(self.scene, [*way, layout.magnet_centre(placed.at)], colour))


def _is_key_event(event: Event) -> bool:
    """True for a clump, and for whatever cost a team a candle."""
    return isinstance(event, CandleOut) or (isinstance(event, PickedUp) and event.count + event.spared > 1)
