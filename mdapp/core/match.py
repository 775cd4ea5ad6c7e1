"""One game being played: the model that the window and the commands both drive."""

import hashlib
import secrets
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Annotated, Any, Final, Generic, Self

from pydantic import AwareDatetime, Field

from mdapp.core.bots import Observation
from mdapp.core.errors import IllegalMoveError, IllegalSetupError, require
from mdapp.core.events import Event, Events, Secret, Won, seen_by
from mdapp.core.game import Game, State_co, View_co
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.rules import Rules
from mdapp.core.schema import DefaultIfInvalid, Flag, Move, Number, Schema, Whole
from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats, SharedSeat, people_at
from mdapp.core.together import Difficulty, FamilyOptions

GAME_OVER = phrase("Rules", "The game is already over.")
NO_UNDO = phrase("Rules", "You can't take that move back.")
TOO_MANY_SEATS = phrase("Rules", "A game can have up to %n players, not {count}.")
SAME_COLOUR = phrase("Rules", "Two players have the same colour.")


class Clock(Schema):
    """The seconds used so far in a timed game, and in its current turn."""

    used: Annotated[Number, Field(ge=0)] = 0
    turn_used: Annotated[Number, Field(ge=0)] = 0


class FormerHolder(Schema):
    """A computer level, or a person if `bot` is `None`, that played a seat and then gave it up."""

    seat: Whole
    bot: Level | None = None
    # Older records lack these two.
    until: Annotated[Whole | None, DefaultIfInvalid] = None  # the number of moves made by then
    player: Annotated[Seat | None, DefaultIfInvalid] = None


class MatchMetadata(Schema):
    """What a record holds besides a match's seats, options and moves. The rules never read it."""

    clock: Clock | None = None
    hints: Flag = False
    practice: Flag = False  # left out of the statistics
    night: str | None = None  # which game of which game night this is
    marks: Annotated[dict[str, str], DefaultIfInvalid] = Field(default_factory=dict)  # pencilled, by place
    stop: Annotated[str | None, DefaultIfInvalid] = None  # of the journey, if this is a game against a rival
    hinted: Annotated[Flag, DefaultIfInvalid] = False  # a hint has been asked for
    identity: str | None = None  # the same in every copy of one game
    household: Annotated[str | None, DefaultIfInvalid] = None  # the id of the one in which the game began
    visiting: Annotated[Flag, DefaultIfInvalid] = False  # somebody else's game, which counts for nobody here
    saved_at: Annotated[AwareDatetime | None, DefaultIfInvalid] = None
    handed_over: tuple[FormerHolder, ...] = ()
    # How far the leader has come, so that a list of games need not replay them.
    percent_done: Annotated[Annotated[Whole, Field(ge=0, le=100)] | None, DefaultIfInvalid] = None
    earlier_winners: Annotated[tuple[tuple[Colour, ...], ...], DefaultIfInvalid] = ()  # before Play again
    onlookers: Annotated[Flag, DefaultIfInvalid] = False  # more than one person has sat at the table
    to_beat: Annotated[Whole | None, DefaultIfInvalid] = None  # the personal best when a solo game began
    stars_before: Annotated[tuple[str, ...] | None, DefaultIfInvalid] = None  # those held at `stop`
    remarks: Annotated[tuple[str, ...], DefaultIfInvalid] = ()  # the keys of what the computers have said
    taken_back: Annotated[Flag, DefaultIfInvalid] = False  # a move from which somebody had learnt something
    # These belong to the latest position alone.
    rolls_due: Annotated[tuple[dict[str, object], ...], DefaultIfInvalid] = ()  # they fell before that
    unshown: Annotated[tuple[Whole, ...] | None, DefaultIfInvalid] = None
    turn_so_far: Annotated[dict[str, object] | None, DefaultIfInvalid] = None  # in the game's own terms
    undone: Annotated[Flag, DefaultIfInvalid] = False  # it was reached by taking a move back


@dataclass(frozen=True)
class PlayedMove(Generic[State_co]):
    seat: int
    move: Move
    events: Events
    before: State_co

    @cached_property
    def json_line(self) -> str:
        """The move as a line of the record. It is cached, as the record is rewritten after every move."""
        return self.move.json_line


class Match(Generic[State_co, View_co]):
    """One game being played: its seats, state and history. Only its own methods change it."""

    def __init__(
        self,
        game: Game[State_co, View_co],
        seats: Seats,
        options: Schema | None = None,
        metadata: MatchMetadata | None = None,
        rules: Rules[Any, State_co, View_co] | None = None,
    ) -> None:
        """Only a puzzle passes `rules` of its own. Raises `IllegalSetupError`."""
        if len(seats) > MAX_SEATS:
            raise IllegalSetupError(TOO_MANY_SEATS.fill(MAX_SEATS, count=len(seats)))
        if len({seat.colour for seat in seats}) < len(seats):
            raise IllegalSetupError(SAME_COLOUR)
        self.game: Final = game
        self.rules: Final = rules or game.load_rules()
        self.options: Final[Schema] = options or self.rules.default_options(seats)
        self._seats = seats
        self._metadata = metadata or MatchMetadata()
        self._state = self.rules.initial_state(seats, self.options)
        self._history: list[PlayedMove[State_co]] = []

    @property
    def seats(self) -> Seats:
        return self._seats

    @property
    def metadata(self) -> MatchMetadata:
        return self._metadata

    @property
    def state(self) -> State_co:
        return self._state

    @property
    def history(self) -> Sequence[PlayedMove[State_co]]:
        return self._history

    @property
    def events(self) -> list[Event]:
        return [event for played in self._history for event in played.events]

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.history]

    @property
    def to_move(self) -> int | None:
        return self.rules.to_move(self.state)

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def outcome(self) -> Outcome:
        """The winners and places. Until the game is over there are neither."""
        return self.rules.outcome(self.state) if self.is_over else Outcome((), ())

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners

    @property
    def difficulty(self) -> Difficulty | None:
        """The level of a co-operative game. Any other game has none."""
        return self.options.together if isinstance(self.options, FamilyOptions) else None

    @property
    def team(self) -> tuple[int, ...]:
        """The seats that win or lose together. There are none unless the game is co-operative."""
        hosts = self.rules.host_seats(self.state)
        return tuple(seat for seat in range(len(self.seats)) if self.difficulty and seat not in hosts)

    @property
    def unshown(self) -> list[int]:
        """The indices of the last move's events that the players have yet to see.

        If the record does not say, they are the secrets of people: a peek is not lost by quitting before it.
        """
        events = dict(enumerate(self.history[-1].events if self.history else ()))
        if self.metadata.unshown is not None:
            return [index for index in events if index in self.metadata.unshown]
        owners = {index: event.seat for index, event in events.items() if isinstance(event, Secret)}
        return [index for index, seat in owners.items() if self.holders_of(seat) == {None}]

    def set_unshown(self, indices: Iterable[int]) -> None:
        """Note which events of the last move the players have yet to see."""
        has_secret = self.history and any(isinstance(event, Secret) for event in self.history[-1].events)
        self.update_metadata(unshown=tuple(indices) or (() if has_secret else None))

    @property
    def has_onlookers(self) -> bool:
        """True if people hold several seats, or ever did: whoever gave up a seat may still be there."""
        people = sum(None in self.holders_of(seat) for seat in range(len(self.seats)))
        return self.metadata.onlookers or people > 1

    def play(self, move: Move) -> Events:
        """Make a move and return its events, secrets included. An illegal move raises and changes nothing."""
        seat = self.to_move
        if seat is None:
            raise IllegalMoveError(GAME_OVER)
        if not self.rules.is_complete(move):
            move = self.rules.complete(self.state, move)
        before = self.state
        self._state, events = self.rules.apply(before, move)
        if self.is_over:
            events += (Won(self.winners),)
        self._history.append(PlayedMove(seat, move, events, before))
        return events

    def chance_move(self, rng: Random) -> Move | None:
        """Return the random roll or deal that is due, if any, without playing it."""
        return None if self.is_over else self.rules.chance_move(self.state, rng)

    @property
    def has_automatic_end(self) -> bool:
        """True if the last move is an end of a turn that nobody had to choose."""
        return bool(self.history) and self.rules.is_automatic(self.history[-1].move)

    @property
    def can_undo(self) -> bool:
        if not self.history or self.is_over:
            return False
        last = self.history[-1 - self.has_automatic_end]
        return self.seats[last.seat].is_person and self.rules.can_undo(last.before, last.move, last.events)

    def undo(self) -> None:
        """Take back a person's last choice, with any automatic end of the turn that followed it."""
        require(self.can_undo, NO_UNDO)
        if self.has_automatic_end:
            self.force_undo()
        self.force_undo()

    def force_undo(self) -> None:
        """Undo the last move even if the rules forbid it, for a lesson or a replay."""
        self._state = self._history.pop().before
        if self.metadata.handed_over:
            self._cut_holders_to_history()

    def view(self, seat: int | None = None) -> View_co:
        """Return the state that a seat may see; by default, what every player sees."""
        return self.rules.view(self.state, seat)

    def observation_for(self, seat: int) -> Observation[View_co]:
        people = tuple(each for each in self.team if self.seats[each].is_person)
        return Observation(seat, self.view(seat), seen_by(seat, self.events), people=people)

    def open_observation_for(self, seat: int) -> Observation[View_co]:
        """Return what the whole table has seen, from which a seat's hint gives no secret away."""
        return Observation(seat, self.view(), seen_by(None, self.events), is_open=True)

    def hand_over(self, seat: int, comer: Seat) -> None:
        """Give a seat to another player or a computer, from the next move on. The seat keeps its colour."""
        self.update_metadata(onlookers=self.has_onlookers)
        since = max((each.until or 0 for each in self.metadata.handed_over if each.seat == seat), default=0)
        if any(played.seat == seat for played in self.history[since:]):
            self.note_holder(seat)
        self.set_seats(
            (*self.seats[:seat], self.seats[seat].held_by(*comer.players), *self.seats[seat + 1 :])
        )

    def note_holder(self, seat: int) -> None:
        """Put on record that whoever holds a seat now has had a part in its game so far."""
        player, former = self.seats[seat], self.metadata.handed_over
        holder = FormerHolder(seat=seat, bot=player.bot, until=len(self.history), player=player)
        if holder not in former:
            self.update_metadata(handed_over=(*former, holder))

    def set_seats(self, seats: Seats) -> None:
        """Change who is shown in the seats, without any seat changing hands."""
        self._seats = seats

    def update_players(self, update: Callable[[Seat], Seat]) -> None:
        """Apply a function, such as one that looks up names, to everybody who holds a seat or has held it."""
        former = (
            each.model_copy(update={"player": update(each.player)}) if each.player else each
            for each in self.metadata.handed_over
        )
        self.update_metadata(handed_over=tuple(former))
        self.set_seats(tuple(map(update, self.seats)))

    def seats_at(self, index: int) -> Seats:
        """Return the seats as they were held when the move with this index was made."""
        seats = dict(enumerate(self.seats))
        for each in reversed(self.metadata.handed_over):
            if each.player and each.seat in seats and index < (each.until or 0):
                seats[each.seat] = each.player.model_copy(update={"colour": seats[each.seat].colour})
        return tuple(seats.values())

    def everybody_at(self, seat: int) -> list[Seat]:
        """Return those who have made moves for a seat, as far as the record knows, and its holder now."""
        former = (each.player for each in self.metadata.handed_over if each.seat == seat and each.player)
        players = (player for holder in (*former, self.seats[seat]) for player in holder.players)
        return list({player.player_key: player for player in players}.values())

    @property
    def credited_seats(self) -> Seats:
        """The seats with all who share their results: the people who played there, and a last computer."""
        seats = []
        for index, now in enumerate(self.seats):
            sharers = (*people_at(self.everybody_at(index)), *([now] if now.bot else []))
            shared = SharedSeat(name=now.name, colour=now.colour, sharers=sharers)
            seats.append(shared if len(sharers) > len(now.players) else now)
        return tuple(seats)

    def has_one_holder(self, seat: int) -> bool:
        """True if whoever holds a seat now, alone or as a pair, has made all its moves."""
        now = self.seats[seat]
        former = (each for each in self.metadata.handed_over if each.seat == seat)
        return all(
            each.bot == now.bot and (each.player or now).player_ids == now.player_ids for each in former
        )

    def allows_hints(self, seat: int) -> bool:
        holder = self.seats[seat]
        return self.metadata.hints or holder.boost.hints or holder.has_little_one

    def is_unaided(self, seat: int) -> bool:
        """True if one person has played a seat with no hints, in a game that counts."""
        notes = self.metadata
        if notes.practice or notes.visiting or notes.hinted or notes.taken_back or self.allows_hints(seat):
            return False
        return self.seats[seat].is_person and self.has_one_holder(seat)

    def holders_of(self, seat: int) -> set[Level | None]:
        """Return the computer levels that have played a seat, with `None` if a person has."""
        return {self.seats[seat].bot, *(each.bot for each in self.metadata.handed_over if each.seat == seat)}

    @property
    def identity(self) -> str:
        """The id that all copies of this game share: the stored one, or a hash of players and moves."""
        if self.metadata.identity:
            return self.metadata.identity
        lines = [
            self.game.key,
            *(repr(seat.name) for seat in self.seats),
            *(played.json_line for played in self.history),
        ]
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]

    def store_identity(self) -> None:
        """Store the id before play goes on, so that copies count as one game. A new game's is random."""
        is_new = not (self.history or self.metadata.identity)
        self.update_metadata(identity=secrets.token_hex(8) if is_new else self.identity)

    def update_metadata(self, **changes: object) -> None:
        self._metadata = self.metadata.model_copy(update=changes)

    def fork(
        self, count: int | None = None, *, seats: Seats | None = None, metadata: MatchMetadata | None = None
    ) -> Self:
        """Return a copy of the match as it stood after `count` moves, or now. Seats may be renamed."""
        other = copy(self)
        other._seats, other._metadata = seats or self.seats, metadata or self.metadata
        other._history = self._history[:count]
        if len(other._history) < len(self._history):
            other._state = self._history[len(other._history)].before
            other.update_metadata(marks={}, unshown=None, turn_so_far=None, undone=False, rolls_due=())
            other._cut_holders_to_history()
        return other

    def summary(self) -> dict[str, object]:
        """Return the state as plain data, for the line that `mdapp replay` prints."""
        return {"to_move": self.to_move, "winners": list(self.winners)} | self.rules.summary(self.state)

    def _cut_holders_to_history(self) -> None:
        """Give the moves to come to the present holders, after going back past a change of hands."""
        count = len(self.history)
        former = (
            each.model_copy(update={"until": count}) if (each.until or 0) > count else each
            for each in self.metadata.handed_over
        )
        self.update_metadata(handed_over=tuple(former))
