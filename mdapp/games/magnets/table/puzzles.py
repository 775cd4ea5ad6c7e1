"""The presenter for the puzzles of Magnetic Chess."""

from mdapp.core.events import Event
from mdapp.core.schema import Move
from mdapp.games.magnets.puzzles.fit import FitPuzzle
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table.presenter import MagnetPresenter
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.contract.presenter import Narration
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.table.context import PresenterContext


class FitPuzzlePresenter(MagnetPresenter):
    def __init__(self, table: PresenterContext[View], scene: MagnetScene, _puzzle: FitPuzzle) -> None:
        super().__init__(table, scene)

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if not isinstance(event, PickedUp):  # the attempt is over, and nobody counts them
            yield from super().animate(event, is_repeat=is_repeat)

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        return (
            Narration("", "") if isinstance(event, PickedUp) else super().narrate(event, is_repeat=is_repeat)
        )

    def preview_hint(self, move: Move) -> str:
        return (
            super().preview_hint(move) + " " + translate("Magnets", "Point your magnet's red end this way.")
        )

    def on_scene_synced(self, view: View) -> None:
        """Keep the arrows of the latest loss on the table, for the player to study."""
        super().on_scene_synced(view)
        if self.loss_cause:
            self.scene.temporary_items += self.scene.add_motion_arrows(self.loss_cause.tracks)
