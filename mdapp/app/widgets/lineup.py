"""Decides who sits at a table, and in which colour."""

from collections.abc import Sequence
from itertools import chain

from mdapp.core.seats import MAX_SEATS, Colour, Level, Seat, Seats, people_at
from mdapp.storage.household.players import FREE_AVATARS, Players
from mdapp.storage.settings import Settings
from mdapp.ui.i18n.text import avatar_name, computer_name

# Far apart on the board and for colour-blind eyes, for as long as possible.
COLOUR_ORDER = (Colour.BLUE, Colour.YELLOW, Colour.RED, Colour.GREEN, Colour.PINK, Colour.LIGHT_BLUE)
DEFAULT_PLAYER_COUNT = 2  # of the household, who sit ready until a game has been played


def new_computer_seat(others: Sequence[Seat]) -> Seat:
    """Make a computer player in a free colour, at the level of the last one."""
    colour = _first_unused_colour(others)
    level = next((seat.bot for seat in reversed(others) if seat.bot), Level.EASY)
    return Seat(name=computer_name(colour), colour=colour, bot=level)


def new_player_seat(players: Players, others: Sequence[Seat] = ()) -> Seat:
    """Make a player with no name yet, and with the avatar and the colour that are least in use."""
    others = [player for seat in others for player in seat.players]
    used = [seat.colour for seat in (*others, *players.active)]
    # An avatar's name goes to whoever types none, and must not pass for somebody who is known here.
    names = {seat.name.casefold() for seat in (*others, *players.active, *players.inactive)}
    unnamed = (face for face in FREE_AVATARS if avatar_name(face).casefold() not in names)
    avatar = players.least_used_avatar((seat.face for seat in others), unnamed)
    return Seat(name="", colour=min(COLOUR_ORDER, key=used.count), face=avatar)


def waiting_players(players: Players, seats: Seats) -> list[Seat]:
    """Return the household's players who are not at a table."""
    seated = [players.find(person) for person in people_at(seats)]
    return [player for player in players.active if player not in seated]


def refresh_seats(players: Players, seats: Seats) -> Seats:
    """Return a table with its people as they are now. Nobody sits twice, and removed players have left."""
    waiting, table = players.active, list[Seat]()
    for seat in seats:
        staying = []
        for holder in seat.players:
            if holder.bot or (holder.is_guest and not players.has_namesake(holder)):
                staying.append(holder)
            elif (player := players.find(holder)) and player in waiting:
                waiting.remove(player)
                staying.append(player)
        if staying:
            table.append(seat.held_by(*staying))
    return tuple(table)


def default_seats(players: Players, last: Seats) -> Seats:
    """Return the last game's players in their favourite colours, or else the household's first."""
    seats: Seats = ()
    for seat in refresh_seats(players, last[:MAX_SEATS]):
        named = seat if seat.name.strip() else seat.model_copy(update={"name": computer_name(seat.colour)})
        seats = add_or_replace_seat(seats, (players.find(seat) or named).held_by(*named.players))
    if not seats:
        for player in players.active[:DEFAULT_PLAYER_COUNT]:
            seats = add_or_replace_seat(seats, player)
    return seats


def traveller(players: Players, settings: Settings) -> Seat:
    """Return who solves the puzzles. In an empty household it's a guest, who joins at the first one."""
    active = players.active
    if (last := players.find_id(settings.traveller)) and last in active:
        return last
    seated = (seat for seat in people_at(default_seats(players, settings.players)) if seat.player_ids)
    return next(chain(seated, active), None) or new_guest_seat(players, ())


def fit_to_player_count(seats: Seats, counts: range) -> Seats:
    """Fit the seats to a game's range. Computers make up the number, and are the first to leave.

    People then pair up, a little one with a grown-up first, unless the game is for one.
    """
    while len(seats) > counts[-1]:
        computers = [seat for seat in seats if seat.bot]
        singles = sorted((seat for seat in seats if not seat.partner), key=lambda seat: seat.boost.little_one)
        if computers or counts[-1] == 1 or len(singles) < 2:
            seats = tuple(seat for seat in seats if seat != (computers or seats)[-1])
        else:
            comer = singles.pop()
            host = next((seat for seat in reversed(singles) if not seat.boost.little_one), singles[-1])
            seats = tuple(
                seat.held_by(seat, comer) if seat == host else seat for seat in seats if seat != comer
            )
    while len(seats) < counts[0]:
        seats = (*seats, new_computer_seat(seats))
    return seats


def without_player(seats: Seats, leaver: Seat) -> Seats:
    """Take one player off the table. A partner stays, and keeps the seat."""
    rest = ((seat, [each for each in seat.players if each != leaver]) for seat in seats)
    return tuple(seat.held_by(*staying) for seat, staying in rest if staying)


def add_seat(seats: Seats, comer: Seat) -> Seats:
    """Add a seat and leave the others as they are. It has the player's favourite colour if that is free."""
    is_taken = any(seat.colour == comer.colour for seat in seats)
    return (*seats, _with_colour(comer, _first_unused_colour(seats)) if is_taken else comer)


def add_or_replace_seat(
    seats: Seats, comer: Seat, leaver: Seat | None = None, *, insists: bool = False
) -> Seats:
    """Add a player, or put one in another's place. Only a member keeps a colour that the new one wants."""
    others = [seat for seat in seats if seat != leaver]
    if holder := next((seat for seat in others if seat.colour == comer.colour), None):
        free = _first_unused_colour(others)
        if insists or (comer.member and not holder.member):
            others[others.index(holder)] = _with_colour(holder, free)
        else:
            comer = _with_colour(comer, free)
    others.insert(seats.index(leaver) if leaver else len(others), comer)
    return tuple(others)


def new_guest_seat(players: Players, others: Seats) -> Seat:
    seat = new_player_seat(players, others)
    assert seat.face
    return seat.model_copy(update={"name": avatar_name(seat.face)})


def _with_colour(seat: Seat, colour: Colour) -> Seat:
    """Return the seat in another colour. A computer player takes the name that goes with that colour."""
    name = computer_name(colour) if seat.bot else seat.name
    return seat.model_copy(update={"colour": colour, "name": name})


def _first_unused_colour(seats: Sequence[Seat]) -> Colour:
    return next(colour for colour in COLOUR_ORDER if all(seat.colour != colour for seat in seats))
