"""Magic Dance with every witch in her true colour, and the moments where somebody lost track."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.core.events import Event
from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.events import Entered, Peeked, Shoved, TookOff, Walked
from mdapp.games.dance.rules.state import State, View
from mdapp.games.dance.slips import Kind, Slip, slips
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import Trail
from mdapp.games.dance.table.layout import STONES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.replay import Moment, ReplayOverlay
from mdapp.ui.i18n.text import colour_name, say, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.items import GLOW_Z, PREVIEW_Z, Caption, Glow, Sprite
from mdapp.ui.style import theme

REVEAL_SECONDS = 0.7  # nobody has to learn the colour by heart now


def unveil(match: Match[State, View]) -> Match[State, View]:
    """As if the house rule that leaves a child's witches unmasked held for every colour."""
    changes = {"showing": tuple(Colour), "reveal_seconds": REVEAL_SECONDS}
    return Match(match.game, match.seats, match.options.model_copy(update=changes))


class DanceOverlay(ReplayOverlay[State, View, DanceScene]):
    def __init__(self, match: Match[State, View], scene: DanceScene) -> None:
        super().__init__(match, scene)
        self._slips = {slip.index: slip for slip in slips(match)}

    def heading(self) -> str:
        return translate("DanceTruth", "Lost track")

    def moments(self) -> Sequence[Moment]:
        return [Moment(index, self._describe_slip(slip), blames=True) for index, slip in self._slips.items()]

    def mark(self, count: int) -> None:
        if count:
            for event in self.match.history[count - 1].events:
                self._trace(event)

    def _trace(self, event: Event) -> None:
        """The way that a witch has just come."""
        match event:
            case Entered(colour=colour, path=path):
                self._trail([layout.STARTS[colour], *_stones(path)], theme.EMBER)
            case Walked(space=space, path=path):
                self._trail(_stones((space, *path)), theme.EMBER)
            case Shoved(space=space, hops=hops):
                self._trail(_stones((space, *hops)), theme.TEXT, 34)
            case TookOff(space=space, path=path, strip=strip):
                self._trail([*_stones((space, *path)), layout.STRIPS[strip][0]], theme.EMBER)
            case Peeked(space=space):
                eye = Sprite(self.scene, "dance/eye")
                self.marks.append(eye.place(STONES[space] + layout.OVERHEAD, PREVIEW_Z))

    def _trail(self, points: list[QPointF], colour: str, height: float = 16) -> None:
        self.marks.append(Trail(self.scene, points, colour, height).place(QPointF(), GLOW_Z + 1))

    def point_out(self, moment: Moment) -> None:
        """The mistaken witch, where she stood."""
        slip = self._slips[moment.index]
        at, state = STONES[slip.space], self.match.history[slip.index].before
        ghost = Sprite(self.scene, "dance/witch_revealed", state.circle[slip.space]).place(at, at.y() - 1)
        ghost.setOpacity(0.6)
        words = say(phrase("DanceTruth", "Unseen for %n turns").fill(slip.unseen))
        if slip.unseen < 2:
            words = translate("DanceTruth", "Only just seen!")
        caption = Caption(self.scene, words, 24)
        above = QPointF(0, -92 if at.y() > layout.FIRE.y() else 48)
        caption.place(effects.inside_board(at + above, caption), PREVIEW_Z)
        self.marks += [Glow(self.scene, layout.stone_area(at), colour=theme.TEXT), ghost, caption]

    def _describe_slip(self, slip: Slip) -> str:
        played, name = self.match.history[slip.index], self.name(slip.seat)
        if isinstance(flown := played.events[0], TookOff):
            words = translate("DanceTruth", "{name} took a witch for {thought}, but she was {colour}.")
            return words.format(name=name, thought=colour_name(flown.strip), colour=colour_name(flown.colour))
        if slip.kind is Kind.MISSED_WIN:
            words = translate("DanceTruth", "{name} could have won, but left the right witch standing.")
        else:
            words = translate("DanceTruth", "{name} walked on with a witch who could have flown home.")
        return words.format(name=name)


def _stones(spaces: Sequence[int]) -> list[QPointF]:
    return [STONES[space] for space in spaces]
