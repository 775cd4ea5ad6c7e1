"""The ways in which the rules say no."""

from mdapp.core.phrases import Phrase


class RefusalError(Exception):
    """Something is refused for a reason that a player can read."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


class IllegalMoveError(RefusalError):
    """A well-formed move that the rules do not allow now."""


class IllegalSetupError(RefusalError):
    """Seats and options with which the game cannot be played."""


def require(condition: object, reason: Phrase) -> None:
    """Refuse the move unless the condition holds."""
    if not condition:
        raise IllegalMoveError(reason)
