"""The phases of a turn, and the listeners that follow them."""

from enum import Enum, auto

from mdapp.core.events import Event


class TurnPhase(Enum):
    """What a game session is waiting for. A pause or the curtain can lie over any phase."""

    NOT_BEGUN = auto()
    PRESENTING = auto()  # the last move or an interlude is being shown
    BETWEEN_TURNS = auto()  # a lesson, a puzzle or a replay may hold the table here
    AWAITING_GO = auto()  # a timed game has been resumed, and its clock is stopped
    AWAITING_PERSON = auto()
    OPEN_TO_LATE_MOVE = auto()  # a computer is next, and people may still act first
    COMPUTER_THINKING = auto()
    OVER = auto()
    CLOSED = auto()


# Every phase may also lead to `CLOSED`.
TRANSITIONS: dict[TurnPhase, set[TurnPhase]] = {
    TurnPhase.NOT_BEGUN: {TurnPhase.PRESENTING},
    TurnPhase.PRESENTING: {TurnPhase.PRESENTING, TurnPhase.BETWEEN_TURNS},
    TurnPhase.BETWEEN_TURNS: {
        TurnPhase.PRESENTING,
        TurnPhase.AWAITING_GO,
        TurnPhase.AWAITING_PERSON,
        TurnPhase.OPEN_TO_LATE_MOVE,
        TurnPhase.COMPUTER_THINKING,
        TurnPhase.OVER,
    },
    TurnPhase.AWAITING_GO: {TurnPhase.PRESENTING},
    TurnPhase.AWAITING_PERSON: {TurnPhase.PRESENTING},
    TurnPhase.OPEN_TO_LATE_MOVE: {TurnPhase.PRESENTING, TurnPhase.COMPUTER_THINKING},
    TurnPhase.COMPUTER_THINKING: {TurnPhase.PRESENTING},
    TurnPhase.OVER: set(),
    TurnPhase.CLOSED: set(),
}
ON_THE_CLOCK = (TurnPhase.AWAITING_PERSON, TurnPhase.COMPUTER_THINKING)


class SessionListener:
    """A part of the table that follows a game session. It overrides the notifications that it needs."""

    def on_move_made(self) -> None:
        """A move has been made, saved and scored. It has not been shown yet."""

    def on_event_shown(self, event: Event) -> None:
        """The whole table has now seen this event. A secret never comes here."""

    def on_phase_changed(self, phase: TurnPhase) -> None:
        """The session has entered this phase."""

    def on_pause_changed(self, is_paused: bool) -> None:
        """The session has been paused or resumed. Leaving the table pauses it first."""
