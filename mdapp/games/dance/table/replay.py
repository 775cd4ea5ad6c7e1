"""The replay of Magic Dance, which shows every witch's colour and the players' memory mistakes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.core.events import Event
from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour
from mdapp.games.dance.mistakes import MemoryMistake, MistakeKind, find_memory_mistakes
from mdapp.games.dance.rules.events import Entered, Moved, Peeked, ReachedCliff, Shoved, TurnedBack
from mdapp.games.dance.rules.state import State, View
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import DottedTrail
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.replay import KeyMoment, ReplayOverlay
from mdapp.ui.i18n.text import colour_name, tr_phrase, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.items import GLOW_Z, PREVIEW_Z, Caption, Sprite
from mdapp.ui.style import theme

REVEAL_SECONDS = 0.7  # nobody has to learn the colour by heart now


def with_all_unmasked(match: Match[State, View]) -> Match[State, View]:
    """Return a new match with the same seats, in which no witch wears a mask."""
    changes = {"showing": tuple(Colour), "reveal_seconds": REVEAL_SECONDS}
    return Match(match.game, match.seats, match.options.model_copy(update=changes))


class DanceReplayOverlay(ReplayOverlay[State, View, DanceScene]):
    def __init__(self, match: Match[State, View], scene: DanceScene) -> None:
        super().__init__(match, scene)
        self._mistakes = {mistake.index: mistake for mistake in find_memory_mistakes(match)}

    def moments_title(self) -> str:
        return translate("DanceTruth", "Lost track")

    def key_moments(self) -> Sequence[KeyMoment]:
        mistakes = self._mistakes.values()
        return [KeyMoment(each.index, self._describe_mistake(each), is_mistake=True) for each in mistakes]

    def add_marks(self, count: int) -> None:
        if count:
            for event in self.match.history[count - 1].events:
                self._mark_event(event)

    def _mark_event(self, event: Event) -> None:
        """Draw the path that a witch took in this event, or an eye for a peek."""
        match event:
            case Entered(colour=colour, path=path):
                self._add_trail([layout.STARTS[colour], *_centres(*path)])
            case Moved(space=space, path=path):
                self._add_trail(_centres(space, *path))
            case Shoved(space=space, hops=hops):
                self._add_trail(_centres(space, *hops), theme.TEXT, 34)
            case ReachedCliff(space=space, path=path, cliff=cliff):
                self._add_trail([*_centres(space, *path), layout.CLIFFS[cliff][0]])
                if isinstance(event, TurnedBack):
                    self._add_trail(_centres(space, *event.hops), theme.TEXT, 34)
            case Peeked(space=space):
                self.marks.append(self.scene.add_peek_icon(space))

    def _add_trail(self, points: list[QPointF], colour: str = theme.ACCENT, height: float = 16) -> None:
        self.marks.append(DottedTrail(self.scene, points, colour, height).place(QPointF(), GLOW_Z + 1))

    def highlight_moment(self, moment: KeyMoment) -> None:
        """Highlight the witch that a player mistook, on the space where she stood."""
        mistake = self._mistakes[moment.index]
        at, state = CENTRES[mistake.space], self.match.history[mistake.index].before
        ghost = Sprite(self.scene, "dance/witch_revealed", state.circle[mistake.space]).place(at, at.y() - 1)
        ghost.setOpacity(0.6)
        words = tr_phrase(phrase("DanceTruth", "Unseen for %n turns").fill(mistake.turns_unseen))
        if mistake.turns_unseen < 2:
            words = translate("DanceTruth", "Only just seen!")
        caption = Caption(self.scene, words, 24)
        above = QPointF(0, -92 if at.y() > layout.FIRE.y() else 48)
        caption.place(effects.clamp_to_board(at + above, caption), PREVIEW_Z)
        self.marks += [self.scene.add_ring(mistake.space), ghost, caption]

    def _describe_mistake(self, mistake: MemoryMistake) -> str:
        played, name = self.match.history[mistake.index], self.player_name(mistake.seat, mistake.index)
        if isinstance(flown := played.events[0], ReachedCliff):
            words = translate("DanceTruth", "{name} took a witch for {thought}, but she was {colour}.")
            return words.format(name=name, thought=colour_name(flown.cliff), colour=colour_name(flown.colour))
        if mistake.kind is MistakeKind.MISSED_WIN:
            words = translate("DanceTruth", "{name} could have won, but left the right witch standing.")
        else:
            words = translate("DanceTruth", "{name} walked on with a witch who could have flown home.")
        return words.format(name=name)


def _centres(*spaces: int) -> list[QPointF]:
    return [CENTRES[space] for space in spaces]
