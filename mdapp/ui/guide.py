"""What a lesson may decide in place of chance and the players."""

from typing import Protocol

from mdapp.core.schema import Move


class Guide(Protocol):
    def takes_over(self) -> bool:
        """Asked whenever the table has come to rest. If true, nothing happens until `Table.proceed`."""

    def scripted_move(self) -> Move | None:
        """The roll, deal or computer's move that is due, if the guide has fixed it."""

    def allows(self, move: Move) -> bool:
        """Asked before a person's move. If false the turn starts again, and the guide says why."""
