"""What could have been known after each move of a finished game, by players who forgot nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mdapp.core.events import Event
from mdapp.core.match import Match
from mdapp.games.waz.bots.memory import told_by
from mdapp.games.waz.bots.sets import Sets, sets_of
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.events import Answered, Chose, Guessed, Whispered
from mdapp.games.waz.rules.state import State, View


@dataclass(frozen=True)
class Knowledge:
    """A round so far. A right guess adds nothing, so that it shows what the guesser had to go on."""

    sets: Sets
    chosen: tuple[int, ...]
    seekers: tuple[int, ...]
    heard: int  # the sets that fit what the whole table was told, as bits
    whispers: tuple[Whispered, ...] = ()

    def candidates(self, seat: int) -> int:
        """How many sets fit all that one player was told."""
        fitting = self.heard
        for whisper in self.whispers:
            if whisper.seat == seat:
                fitting &= told_by(whisper, self.sets) or 0
        return fitting.bit_count()

    @property
    def certain(self) -> tuple[int, ...]:
        """The seats that could name the witches without risk."""
        return tuple(seat for seat in self.seekers if self.candidates(seat) == 1)

    @property
    def ruled_out(self) -> list[int]:
        return [witch for witch in WITCHES if not self.heard & self.sets.holding[witch]]

    def after(self, event: Event) -> "Knowledge":
        match event:
            case Whispered():
                return replace(self, whispers=(*self.whispers, event))
            case Answered() | Guessed(right=False):
                return replace(self, heard=self.heard & (told_by(event, self.sets) or 0))
        return self


def knowledge(match: Match[State, View]) -> Iterator[Knowledge | None]:
    """After each move; `None` until the first witches are chosen."""
    sets, known = sets_of(match.view().options.secrets), None
    for played in match.history:
        for event in played.events:
            if isinstance(event, Chose):
                seekers = tuple(seat for seat in range(len(match.seats)) if seat != event.seat)
                known = Knowledge(sets, event.witches, seekers, sets.every)
            elif known:
                known = known.after(event)
        yield known


def first_certainties(match: Match[State, View]) -> Iterator[int]:
    """For each round that got so far, the index of the move after which somebody could first be sure."""
    was_certain = False
    for index, known in enumerate(knowledge(match)):
        is_certain = bool(known and known.certain)
        if is_certain and not was_certain:
            yield index
        was_certain = is_certain
