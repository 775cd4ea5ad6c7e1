"""The errors that the rules raise when they refuse a move or a set-up."""

from mdapp.core.phrases import Phrase


class RefusalError(Exception):
    """The base of errors whose `reason` is a translatable sentence for the player."""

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
    """Raise `IllegalMoveError` with the reason unless the condition holds."""
    if not condition:
        raise IllegalMoveError(reason)
