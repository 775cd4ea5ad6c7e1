"""Where a player can be. A route is a value, from which its page or sheet can be built at any time."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.seats import Seat, Seats
from mdapp.storage.library import SaveFile

if TYPE_CHECKING:  # the home page does without them
    from mdapp.core.puzzle import Puzzle, Verdict
    from mdapp.journey.progress import Prize


@dataclass(frozen=True)
class Home:
    pass


@dataclass(frozen=True)
class Setup:
    """Without `seats`, it starts from what was last set up."""

    game: Game
    seats: Seats | None = None
    is_expanded: bool = False  # the house rules


@dataclass(frozen=True)
class Play:
    """Without a `save`, an unfinished match gets a file of its own, so it never displaces another."""

    match: Match
    save: SaveFile | None = None
    by_lot: bool = False
    after_break: bool = False
    skips_go: bool = False  # the players of a timed game have said go already
    prize: "Prize | None" = None  # once a game against a rival has been scored


@dataclass(frozen=True)
class Screenshot:
    """A table that stands still for a picture."""

    match: Match


@dataclass(frozen=True)
class Lesson:
    game: Game
    match: Match | None = None
    step: int = 0
    learners: Seats = ()  # who sit ready for a real game, on the page that the lesson leads back to


@dataclass(frozen=True)
class Replay:
    match: Match
    count: int = 0  # of moves made
    is_expanded: bool = False  # the chances
    until: int = 0  # the count up to which moves are being acted out
    is_running: bool = False


@dataclass(frozen=True)
class History:
    first: int = 0  # of the games that are listed


@dataclass(frozen=True)
class Players:
    person: str | None = None  # whose shelf is shown
    is_expanded: bool = False  # the figures


@dataclass(frozen=True)
class Night:
    """The standings of the night that is under way, or else the plan for a new one."""


@dataclass(frozen=True)
class NightPlan:
    seats: Seats | None = None


@dataclass(frozen=True)
class Journey:
    place: int | None = None  # its number; or else where the traveller stands


@dataclass(frozen=True)
class Daily:
    day: date | None = None  # or else today


@dataclass(frozen=True)
class Solve:
    """A visit to a puzzle: a stop of the journey, or one of a `day`'s."""

    puzzle: "Puzzle"
    solver: Seat
    day: date | None = None
    match: Match | None = None  # the attempt that is under way
    tries: int = 0  # before it
    helps: int = 0  # the steps of help that have been taken
    is_shown: bool = False  # the solution is being played out
    verdict: "Verdict | None" = None  # once the attempt has been scored
    prize: "Prize | None" = None


TableRoute = Play | Screenshot | Lesson | Replay | Solve
PageRoute = Home | Setup | TableRoute | History | Players | Night | NightPlan | Journey | Daily


@dataclass(frozen=True)
class Rules:
    game: Game
    view: object = None  # of the game in hand


@dataclass(frozen=True)
class Pause:
    note: Phrase | None
    seats: Seats


@dataclass(frozen=True)
class Open:
    """Reads a record, and goes on to play it."""

    path: Path


@dataclass(frozen=True)
class EditPlayer:
    """A member of the household, or somebody who is about to be."""

    seat: Seat
    draft: Seat | None = None


@dataclass(frozen=True)
class Rival:
    place: int
    challenger: Seat


class SimpleSheet(Enum):
    SETTINGS = auto()
    KEYS = auto()
    ABOUT = auto()


SheetRoute = Rules | Pause | Open | EditPlayer | Rival | SimpleSheet


class Go(Enum):
    BACK = auto()  # to where the player came from
    AGAIN = auto()  # build the page afresh, without its sheets


@dataclass(frozen=True)
class ReplacePage:
    """Go on from a page that is done with, so that Back does not lead to it."""

    route: PageRoute


@dataclass(frozen=True)
class RunAction:
    """Take one of the window's actions, as its menu would."""

    action: str


Request = PageRoute | SheetRoute | Go | ReplacePage | RunAction
