"""The events of Waz Baraz."""

from dataclasses import dataclass

from mdapp.core.events import Event, Secret


@dataclass(frozen=True)
class CardsDealt(Event):
    marker: int
    hands: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    """The Master has picked new secret witches, so earlier clues no longer hold."""

    master: int


@dataclass(frozen=True)
class SecretWitchesPicked(Secret):
    witches: tuple[int, ...]


@dataclass(frozen=True)
class CardPlayed(Event):
    """`card` was placed at `to`, and the player took the old marker, `taken`, from `origin`."""

    seat: int
    card: int
    origin: int
    to: int
    taken: int


@dataclass(frozen=True)
class ClueGiven(Event):
    """The Master told everybody whether a secret witch is among those that a card jumped over."""

    witches: tuple[int, ...]
    waz: bool
    count: int | None = None  # of the secret witches among them, if the cauldron counts


@dataclass(frozen=True)
class PassedStart(Event):
    """A played card landed on Start or passed it."""


@dataclass(frozen=True)
class Scored(Event):
    seat: int
    points: int
    total: int


@dataclass(frozen=True)
class TeamScored(Event):
    points: int
    total: int


@dataclass(frozen=True)
class ConeWaited(Event):
    """A little one's cone stopped just short of the finish, as somebody has not had a second turn."""

    seat: int


@dataclass(frozen=True)
class PrivateQuestionAsked(Event):
    seat: int
    witch: int


@dataclass(frozen=True)
class PrivateAnswer(Secret):
    """The Master told one seat alone whether the witch that it asked about is a secret witch."""

    witch: int
    is_secret_witch: bool


@dataclass(frozen=True)
class OpenAnswer(Event):
    """One of a team asked about a witch, and the Master told everybody whether she is a secret witch."""

    seat: int
    witch: int
    is_secret_witch: bool


Answer = PrivateAnswer | OpenAnswer


@dataclass(frozen=True)
class Guessed(Event):
    seat: int
    witches: tuple[int, ...]
    right: bool


@dataclass(frozen=True)
class RoundEnded(Event):
    """A round is over: the marker returns to Start, and a new `master` gives their cards to `old_master`."""

    old_master: int
    master: int


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int
    idea: tuple[int, ...] = ()  # the witches that a team-mate would have guessed, but left to the next player
