"""Imports the players, stars, bests and game night of earlier releases. Their files are only read."""

import contextlib
import hashlib
import os
from collections import defaultdict
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import DefaultIfInvalid, Flag, Schema, Whole
from mdapp.core.seats import LONGEST_HEAD_START, Boost, Seat, Seats
from mdapp.storage import files, settings
from mdapp.storage.household.progress import Star
from mdapp.storage.household.tables import Household
from mdapp.storage.library import Library
from mdapp.storage.old_night import OldNight
from mdapp.storage.validation import parse_versioned

SchemaT = TypeVar("SchemaT", bound=Schema)

FORMAT = 1
RECENT_GAMES = 60  # so that the window does not wait; the players of the rest join as those are indexed

FROM_SPARE = phrase("Files", "{file} was missing or damaged, so its backup is being used.")
NOT_IMPORTED = phrase("Files", "{file} is damaged and has no backup. {cause}")


class _Member(Schema):
    seat: Seat
    merged: tuple[str, ...] = ()  # the ids of those who were merged into this one
    knows: tuple[str, ...] = ()
    nights_won: tuple[str, ...] = ()
    is_removed: Flag = False


class _People(Schema):
    members: tuple[_Member, ...] = ()


class _Settings(settings.Settings):
    regulars: Seats = ()
    bests: Annotated[dict[str, Annotated[Whole, Field(ge=0, le=999)]], DefaultIfInvalid] = {}  # noqa: RUF012


class OldHousehold:
    """What a data folder's older files hold. It is the `Change` that imports them."""

    def __init__(self, folder: Path, library: Library) -> None:
        """Raises `BadFileError` if a file is out of reach or too new, since that doesn't make it empty."""
        self.notices: list[Phrase] = []
        self._members = self._read(folder / "people.json", _People).members
        self._night = self._read(folder / "night.json", OldNight).upgraded()
        self._settings = self._read(folder / settings.FILE_NAME, _Settings)
        self._stars = _read_stars(folder / "stars")
        # The first release had no list of players.
        entries = (
            [] if self._members else library.unfinished()[:RECENT_GAMES] + library.finished()[:RECENT_GAMES]
        )
        headers = ((entry.game, library.read_header(entry)) for entry in entries)
        self._tables = [(game, each.seats) for game, each in headers if each and not each.metadata.visiting]

    def __call__(self, household: Household) -> None:
        if household.has_imported:  # by another copy of the app
            return
        household.mark_imported()
        players = household.players
        for member in self._members:
            _add_member(household, member)
        if not self._members:
            players.add_unknown(
                self._with_boost(seat) for seat in self._settings.players if seat.name.strip()
            )
            players.add_unknown(map(Seat.with_legacy_id, self._settings.regulars))
        for game, seats in self._tables:
            players.add_unknown(seats)
            players.mark_known(seats, game)
        if self._night.games:
            players.add_unknown(self._night.seats)
            household.nights.add(self._night)
        for player in players.active + players.inactive:
            for stop, stars in self._stars.get(_hashed(player.player_key), {}).items():
                household.progress.add_stars(player, stop, stars)
            for challenge, score in self._settings.bests.items():  # they were everybody's
                household.progress.add_score(player, challenge, score)
        household.progress.keep_reached_places()

    def _read(self, path: Path, schema: type[SchemaT]) -> SchemaT:
        """Read a file, or else its spare. With neither, return the schema's defaults."""
        damage = None
        for each in (path, files.spare_path(path)):
            try:
                content = parse_versioned(schema, files.read_bytes(each), FORMAT)
            except files.MissingFileError:
                continue
            except files.DamagedFileError as error:
                damage = damage or error.reason
            except files.BadFileError as refusal:
                if schema is _Settings and not isinstance(refusal, files.UnreadableFileError):
                    break  # a newer app's settings hold nothing to import
                raise files.BadFileError(files.ABOUT.fill(file=each.name, cause=refusal.reason)) from None
            else:
                self.notices += [FROM_SPARE.fill(file=path.name)] * (each != path)
                return content
        self.notices += [NOT_IMPORTED.fill(file=path.name, cause=damage)] * bool(damage)
        return schema()

    def _with_boost(self, seat: Seat) -> Seat:
        """Return the seat with its boost, which the first release stored as house rules for a colour."""
        picked = {key: value for choices in self._settings.choices.values() for key, value in choices.items()}
        head_start = picked.get(f"handicap_{seat.colour}", 0)
        boost = Boost(
            head_start=next((count for count in range(LONGEST_HEAD_START + 1) if count == head_start), 0),
            memory=picked.get(f"showing_{seat.colour}") is True,
        )
        return seat if boost == Boost() else seat.model_copy(update={"help": boost})


def _add_member(household: Household, member: _Member) -> None:
    players, seat = household.players, member.seat.model_copy(update={"bot": None}).with_legacy_id()
    players.save(seat)
    for key in member.merged:  # only their ids were kept, which were their first names
        other = Seat(name=key.partition("/")[0].title()[:40], colour=seat.colour, member=key)
        players.add_unknown([other])
        players.merge(other, seat)
    for game in member.knows:
        players.mark_known([seat], game)
    household.nights.add_wins(seat, member.nights_won)
    if member.is_removed:
        players.remove(seat)


def _read_stars(folder: Path) -> dict[str, dict[str, set[Star]]]:
    """Return the stars by hashed id and by stop. Each was an empty file, named `HASH+STOP+STAR+STAR`."""
    stars: dict[str, dict[str, set[Star]]] = defaultdict(lambda: defaultdict(set))
    try:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for key, *rest in (name.split("+") for name in os.listdir(folder) if name.isascii()):  # noqa: PTH208
                if len(rest) > 1:
                    stars[key][rest[0]].update(star for star in Star if star in rest[1:])
    except OSError as error:
        cause = files.UnreadableFileError(error).reason
        raise files.BadFileError(files.ABOUT.fill(file=folder.name, cause=cause)) from None
    return stars


def _hashed(player: str) -> str:
    return hashlib.sha256(player.encode()).hexdigest()[:16]
