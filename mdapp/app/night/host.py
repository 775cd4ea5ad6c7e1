"""Takes a game night from one game to the next, and keeps it on disk."""

import contextlib
import secrets
from functools import partial
from typing import TYPE_CHECKING, Any

from mdapp.app.night.plan import PlanPage
from mdapp.app.night.standings import StandingsPage
from mdapp.core.match import Match, Notes
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES
from mdapp.storage.document import Document
from mdapp.storage.files import BadFileError, read_bytes
from mdapp.storage.library import Entry
from mdapp.storage.night import Night
from mdapp.ui.kit import kit_of
from mdapp.ui.table import Table
from mdapp.ui.text import failure, say, translate

if TYPE_CHECKING:
    from mdapp.app.window import Window

RECENT = 20  # the game that is due is looked for among this many of the latest of its kind


class Host:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._document = Document(window.folder / "night.json", Night)
        if self._document.notice:
            window.notice.post("night", say(self._document.notice))

    @property
    def night(self) -> Night:
        return self._document.value

    def show(self) -> None:
        """The standings of the night that is under way, or else the plan for a new one."""
        self._document.refresh()
        if not self.night.games or any(game not in GAMES for game in self.night.games):
            self._plan()
            return
        begun = self._game_begun()
        page = StandingsPage(self._window.room, self.night, begun=begun is not None)
        page.back.connect(self._window.go_home)
        page.next_wanted.connect(partial(self._window.files.resume, begun) if begun else self._play_next)
        page.new_wanted.connect(self._plan)
        self._window.turn_to(page)

    def score(self, table: Table[Any, Any]) -> bool:
        """Count a finished game if it is the one that is due."""
        night, match = self._document.refresh(), table.match
        same_players = {seat.colour for seat in night.seats} <= {seat.colour for seat in match.seats}
        if match.notes.night != night.tag or match.game.key != night.next_game or not same_players:
            return False
        self.keep(points=night.scored(match.seats, table.places()))
        return True

    def _plan(self) -> None:
        page = PlanPage(self._window.room)
        page.back.connect(self._window.go_home)
        page.planned.connect(self._begin)
        self._window.turn_to(page)

    def _begin(self, seats: Seats, games: tuple[str, ...]) -> None:
        self.keep(id=secrets.token_hex(6), seats=seats, games=games, points=())
        self._play_next()

    def _play_next(self) -> None:
        due = self.night.tag
        if self._document.refresh().tag != due or self.night.next_game is None:
            self.show()  # another copy of the app has moved the night on
            return
        game, seats = GAMES[self.night.next_game], self.night.order
        kit = kit_of(game)
        usual = {choice.key: choice.answer_in({}) for choice in kit.choices(seats, {})}
        self._window.play.start(Match(game, *kit.prepare(seats, usual), Notes(night=self.night.tag)))

    def _game_begun(self) -> Entry | None:
        """It may even be finished, if the app stopped before the last move had been shown."""
        library = self._window.library
        for entries in (library.unfinished(), library.finished()):
            for entry in [entry for entry in entries if entry.game == self.night.next_game][:RECENT]:
                with contextlib.suppress(BadFileError):
                    if self.night.tag.encode() in read_bytes(entry.path):
                        return entry
        return None

    def keep(self, **changes: object) -> None:
        try:
            # Every field, since those of two nights must never be mixed.
            self._document.update(**dict(self.night) | changes)
        except OSError as error:
            words = translate("Night", "The game night could not be saved: {cause}.")
            self._window.notice.post("night", words.format(cause=failure(error)))
