"""Keeping one player's secret from the others round the screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from mdapp.ui.curtain import Glimpse
from mdapp.ui.director import Gate, Script

if TYPE_CHECKING:
    from mdapp.ui.table import Table


class Privacy:
    def __init__(self, table: "Table[Any, Any]") -> None:
        self._table = table
        self._curtain = table.page.curtain
        self._fall_again: Callable[[], None] | None = None
        self._owner = 0  # of the board, while it is private

    @property
    def is_needed(self) -> bool:
        """True when there is a secret to keep, and somebody to keep it from."""
        return self._table.has_secrets and sum(seat.is_person for seat in self._table.match.seats) > 1

    @property
    def is_on(self) -> bool:
        """True while the curtain is down, or one player has the board to himself."""
        return self._fall_again is not None or not self._curtain.isHidden()

    def look(self, seat: int, about: str, glimpse: Glimpse) -> Script:
        """Wait while one player holds a secret open."""
        gate = Gate()
        done = partial(self._table.director.open, gate)
        self._curtain.show_secret(
            self._table.match.seats[seat], about, glimpse, done, alone=not self.is_needed
        )
        yield gate

    def give_board(self, seat: int, purpose: str, then: Callable[[], object]) -> None:
        """Give the board to one player, until a move or `end`.

        If the window loses the focus the curtain falls again, and `then` is called afresh.
        """

        def admitted() -> None:
            self._fall_again, self._owner = fall, seat
            then()

        def fall() -> None:
            self._fall_again = None
            self._table.tell(purpose)
            self._table.scene.clear_preview()
            self._table.rest()
            self._curtain.admit(self._table.match.seats[seat], purpose, admitted)

        if self.is_needed:
            fall()
        else:
            then()

    def end(self) -> Script:
        """Clears the board at once. The script waits until the pointer has left it too."""
        owner = self._owner if self._fall_again and self._table.stage.is_pointed_at else None
        self._fall_again = None
        self._table.scene.clear_preview()
        if not self._curtain.isHidden():
            self._curtain.lift()
        if owner is None:
            return iter(())
        gate = Gate()
        self._curtain.see_off(self._table.match.seats[owner], partial(self._table.director.open, gate))
        return iter([gate])

    def shield(self) -> None:
        """Hide whatever is private, as nobody knows who is looking now."""
        self._curtain.conceal()
        if self._fall_again:
            self._fall_again()
