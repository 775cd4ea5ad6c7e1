"""What happens in Waz Baraz."""

from dataclasses import dataclass

from mdapp.core.events import Event, Secret


@dataclass(frozen=True)
class CardsDealt(Event):
    marker: int
    hands: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    """The Master has chosen; whatever was learnt before no longer holds."""

    master: int


@dataclass(frozen=True)
class SecretWitchesPicked(Secret):
    witches: tuple[int, ...]


@dataclass(frozen=True)
class CardPlayed(Event):
    """`card` was laid at `to`, and the player took the old marker, `taken`, from `origin`."""

    seat: int
    card: int
    origin: int
    to: int
    taken: int


@dataclass(frozen=True)
class ClueGiven(Event):
    witches: tuple[int, ...]
    waz: bool


@dataclass(frozen=True)
class PassedStart(Event):
    """The card reached or passed the start card."""


@dataclass(frozen=True)
class Scored(Event):
    seat: int
    points: int
    total: int


@dataclass(frozen=True)
class AskedPrivately(Event):
    seat: int
    witch: int


@dataclass(frozen=True)
class PrivateAnswer(Secret):
    witch: int
    is_secret_witch: bool


@dataclass(frozen=True)
class Guessed(Event):
    seat: int
    witches: tuple[int, ...]
    right: bool


@dataclass(frozen=True)
class RoundEnded(Event):
    """The marker goes back to the start, and `master` hands his cards to `old_master` if they differ."""

    old_master: int
    master: int


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int
