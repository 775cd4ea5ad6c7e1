"""Where a player can be. A route is a value, from which its page or sheet can be built at any time."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from mdapp.core.coach import Moment
from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.seats import Avatar, Seat, Seats
from mdapp.storage.household.progress import Star
from mdapp.storage.library import SaveFile

if TYPE_CHECKING:  # the home page does without it
    from mdapp.core.puzzle import Puzzle


@dataclass(frozen=True)
class Home:
    """The route to the main menu."""


@dataclass(frozen=True)
class Setup:
    """The route to a game's set-up page. Without `seats`, it starts from what was last set up."""

    game: Game
    seats: Seats | None = None


@dataclass(frozen=True)
class Play:
    """The route to a live game. Without a `save`, an unfinished one gets a new file, and displaces none."""

    match: Match
    save: SaveFile | None = None
    by_lot: bool = False
    after_break: bool = False
    skips_go: bool = False  # the players of a timed game have said go already
    is_ending_seen: bool = False  # so its ceremony is not held again


@dataclass(frozen=True)
class Screenshot:
    """The route to a table that is frozen for a screenshot."""

    match: Match


@dataclass(frozen=True)
class Lesson:
    """The route to a game's tutorial."""

    game: Game
    match: Match | None = None
    step: int = 0
    learners: Seats = ()  # who sit ready for a real game, on the page that the lesson leads back to
    is_ending_seen: bool = False


@dataclass(frozen=True)
class Replay:
    """The route to the replay of a finished game."""

    match: Match
    count: int = 0  # of moves made
    is_expanded: bool = False  # the chances
    until: int = 0  # the count up to which moves are being animated
    is_running: bool = False


@dataclass(frozen=True)
class Retry:
    """The route to a mistake of a finished game, to be tried again as a puzzle."""

    match: Match
    mistake: Moment
    attempt: Match | None = None  # that is under way
    is_shown: bool = False  # the better move is being played out


@dataclass(frozen=True)
class History:
    """The route to the list of saved games."""

    first: int = 0  # of the games that are listed


@dataclass(frozen=True)
class Players:
    """The route to the page of players and their badges."""

    person: str | None = None  # whose shelf is shown


@dataclass(frozen=True)
class Night:
    """The route to the latest game night's standings or its finale, or else to the plan for a new one."""


@dataclass(frozen=True)
class NightPlan:
    """The route to the page that plans a game night."""

    seats: Seats | None = None


@dataclass(frozen=True)
class NightAlbum:
    """The route to the album of finished game nights."""

    spread: int = 0  # counted from the newest


@dataclass(frozen=True)
class Journey:
    """The route to the journey's map, by way of any story that the current player has yet to see."""

    place: int | None = None  # its number; or else where the current player stands
    scene: int = 0  # of that story


@dataclass(frozen=True)
class Daily:
    """The route to the daily puzzles."""

    day: date | None = None  # or else today


@dataclass(frozen=True)
class Solve:
    """The route to a puzzle: a stop on the journey, or one of a `day`'s."""

    puzzle: "Puzzle"
    solver: Seat
    day: date | None = None
    match: Match | None = None  # the attempt that is under way
    hints: int = 0  # that have been taken
    begun: date = field(default_factory=date.today)  # the day whose hints and tries count
    is_shown: bool = False  # the solution is being played out
    new_topics: tuple[str, ...] = ()  # which are explained first
    stars: frozenset[Star] | None = None  # that the attempt has earned, once it is judged
    is_ending_seen: bool = False


TableRoute = Play | Screenshot | Lesson | Replay | Retry | Solve
PageRoute = Home | Setup | TableRoute | History | Players | Night | NightPlan | NightAlbum | Journey | Daily


@dataclass(frozen=True)
class Rules:
    """The route to a game's rules."""

    game: Game
    view: object = None  # of the game in hand


@dataclass(frozen=True)
class Pause:
    """The route to the pause menu."""

    note: Phrase | None
    seats: Seats
    about: str = ""  # the game
    actions: frozenset[str] = frozenset()  # that can be taken here, of those that not every table has
    way_back: Phrase | None = None  # the words on a button to the page before


@dataclass(frozen=True)
class Open:
    """The route that reads a saved game, and goes on to play it."""

    path: Path


@dataclass(frozen=True)
class EditPlayer:
    """The route to the editor for a player, who may be new to the household."""

    seat: Seat
    draft: Seat | None = None
    is_picked: bool = False  # the player answers a question of the sheet beneath, and is not for the page
    shows_boosts: bool = False  # in place of the avatars


class SeatChange(Enum):
    """The changes to a seat that need an answer: who, or how strong a computer."""

    PARTNER = auto()
    PERSON = auto()
    COMPUTER = auto()


@dataclass(frozen=True)
class WhoIsPlaying:
    """The route to the sheet on which people come and go. It answers with `HouseholdModel.seats_chosen`."""

    seats: Seats
    counts: range | None = None  # of the seats that there may be; in mid-game they stay as they are
    selected: int = 0  # the seat that is asked about, which may be the first empty one
    change: SeatChange | None = None  # or else the first that suits that seat
    warning: Phrase | None = None


@dataclass(frozen=True)
class HouseRules:
    """The route to the questions about a game that is being set up."""

    game: Game
    seats: Seats


@dataclass(frozen=True)
class Rival:
    """The route to a rival's challenge on the journey."""

    place: int
    challenger: Seat


@dataclass(frozen=True)
class Primer:
    """The route to the few rules that a puzzle needs."""

    game: Game
    title: Phrase
    topics: tuple[str, ...]


@dataclass(frozen=True)
class NewAvatar:
    """The route to the unveiling of an avatar that a player's stars have opened."""

    player: Seat
    avatar: Avatar
    onward: "Request | None" = None  # where Next leads


@dataclass(frozen=True)
class Stickers:
    """The route to a player's calendar of stickers."""

    player: Seat
    day: date  # of the month that is shown
    is_new: bool = False  # that day's sticker is being handed over


@dataclass(frozen=True)
class Stats:
    """The route to a player's stats."""

    player: Seat


class SimpleSheet(Enum):
    """The routes to the sheets that take no arguments."""

    SETTINGS = auto()
    KEYS = auto()
    ABOUT = auto()


SheetRoute = (
    Rules
    | Pause
    | Open
    | EditPlayer
    | WhoIsPlaying
    | HouseRules
    | Rival
    | Primer
    | NewAvatar
    | Stickers
    | Stats
    | SimpleSheet
)


class Go(Enum):
    """The requests to go back, or to rebuild the current page."""

    BACK = auto()  # to where the player came from
    AGAIN = auto()  # build the page afresh, without its sheets


@dataclass(frozen=True)
class ReplacePage:
    """A request to go to a page in place of the current one, so that Back doesn't lead to that."""

    route: PageRoute


@dataclass(frozen=True)
class RunAction:
    """A request to run one of the window's actions, as its menu would."""

    action: str


Request = PageRoute | SheetRoute | Go | ReplacePage | RunAction
