"""A game night: its players, who come and go, its games and their points."""

from collections.abc import Callable, Collection, Iterable
from datetime import date
from itertools import chain
from typing import Annotated, Self

from pydantic import Field, model_validator

from mdapp.core.outcome import places_by
from mdapp.core.phrases import NO_COUNT
from mdapp.core.schema import Flag, Schema, Whole
from mdapp.core.seats import Colour, Seat, Seats
from mdapp.core.together import Difficulty
from mdapp.storage.night_ending import Ending

MAX_NIGHT_GAMES = 9
WIN_BONUS = 2

Table = dict[Colour, tuple[str, ...]]  # in the order of play, the keys of each seat's one or two players
KeyOf = Callable[[Seat], str]


def night_key(player: Seat) -> str:
    """Return what a night knows a player by: a person's id, or the colour that gives a computer its name."""
    return player.with_legacy_id().player_key if player.is_person else f"Computer {player.colour}"


class NightPlayer(Schema):
    """A person or a computer who has been part of a night, and may have left."""

    seat: Seat  # on their own, in the colour that they last had
    joined: Whole = 0  # after so many games
    start: Whole = 0  # the points that they joined with


class GameResult(Schema):
    """What one player got from one game."""

    colour: Colour
    points: Whole
    place: Whole
    has_won: Flag = False
    is_paired: Flag = False
    award: str = ""  # the English title of one of the game's own
    award_count: Whole = NO_COUNT


class NightGame(Schema):
    """One of a night's games, from its plan to its results."""

    game: str
    variant: str = ""  # without one, the usual one for so many players
    level: Difficulty | None = None  # only a co-operative game has one
    key: str = ""  # which its record's tag ends with
    # These two are fixed as it begins.
    bonus: Whole | None = None
    dealt: Table | None = None
    results: dict[str, GameResult] = Field(default_factory=dict)  # by player
    day: date | None = None


class Night(Schema):
    """A game night. It is over once no game is planned, and there was none if no game was played either."""

    id: str = ""
    players: dict[str, NightPlayer] = Field(default_factory=dict)  # by key, in the order of joining
    table: Table = Field(default_factory=dict)
    played: tuple[NightGame, ...] = ()
    planned: tuple[NightGame, ...] = ()
    prizes_shown: Annotated[Whole, Field(ge=0)] = 0  # in the finale
    is_revealed: Flag = False  # the finale has come to the champion

    @model_validator(mode="after")
    def _check_players(self) -> Self:
        named = chain(*self.table.values(), *(game.results for game in self.played))
        if not (self.players.keys() >= set(named) and all(self.table.values())):
            raise ValueError("the players, seats and results do not fit together")
        return self

    @classmethod
    def planned_for(cls, night_id: str, seats: Seats, games: Iterable[NightGame]) -> Self:
        planned = tuple(game.model_copy(update={"key": str(at)}) for at, game in enumerate(games))
        return cls(id=night_id, planned=planned).with_seats(seats)

    @property
    def games(self) -> tuple[NightGame, ...]:
        return self.played + self.planned

    @property
    def next_game(self) -> NightGame | None:
        return self.planned[0] if self.planned else None

    @property
    def is_over(self) -> bool:
        return bool(self.played) and not self.planned

    @property
    def awaits_finale(self) -> bool:
        return self.is_over and not self.is_revealed

    @property
    def day(self) -> date | None:
        """The day of the first game. An older night may have none."""
        return next((game.day for game in self.played if game.day), None)

    @property
    def decider(self) -> NightGame | None:
        """The last competitive game, until it has been played."""
        return next((game for game in reversed(self.planned) if not game.level), None)

    @property
    def seats(self) -> Seats:
        """The table for the next game."""
        seats = []
        for first, *others in self.table.values():
            partner = self.players[others[0]].seat if others else None
            seats.append(self.players[first].seat.model_copy(update={"partner": partner}))
        return tuple(seats)

    @property
    def next_seat_order(self) -> Seats:
        """The seats for the next game, rotated so that another player starts each time."""
        seats = self.seats
        first = len(self.played) % max(1, len(seats))
        return seats[first:] + seats[:first]

    @property
    def seated(self) -> list[str]:
        """The keys of those who are at the table."""
        return list(chain(*self.table.values()))

    @property
    def totals(self) -> dict[str, int]:
        return self.totals_after(len(self.played))

    @property
    def places(self) -> dict[str, int]:
        """Every player's place, the best first."""
        places = self.places_after(len(self.played))
        return {key: places[key] for key in sorted(places, key=places.__getitem__)}

    @property
    def leaders(self) -> list[Seat]:
        return [self.players[key].seat for key, place in self.places.items() if place == 1]

    @property
    def challenger(self) -> str | None:
        """The runner-up: the best at the table, but for the leader and whoever shares the leader's seat."""
        leader = next(iter(self.places), "")
        rivals = (key for keys in self.table.values() if leader not in keys for key in keys)
        return max(rivals, key=self.totals.__getitem__, default=None)

    def has_only_known_games(self, known: Collection[str]) -> bool:
        """True if a night has been begun, and all its games are known."""
        return bool(self.games) and all(each.game in known for each in self.games)

    def tag_of(self, game: NightGame) -> str:
        """Return the tag that links a game's record to this night."""
        return f"{self.id}/{game.key}"

    def totals_after(self, count: int) -> dict[str, int]:
        """Return the points after so many games, of those who had joined by then."""
        games = [game.results for game in self.played[:count]]
        return {
            key: player.start + sum(results[key].points for results in games if key in results)
            for key, player in self.players.items()
            if player.joined <= count
        }

    def places_after(self, count: int) -> dict[str, int]:
        totals = self.totals_after(count)
        return dict(zip(totals, places_by(list(totals.values())), strict=True))

    def winners_of(self, game: NightGame) -> list[Seat]:
        """Return who won a played game. Nobody did if its host won, or if the team lost."""
        return [self.players[key].seat for key, result in game.results.items() if result.has_won]

    def bonus_for(self, game: NightGame) -> int:
        """Return what a win in a game is worth if it begins now, besides the players beaten.

        In the decider, a win takes the runner-up past a leader who does badly, but not past one who comes
        second. With two seats the loser always comes second, so there a win draws level.
        """
        if game != self.decider or not self.challenger:
            return WIN_BONUS
        others = len(self.table) - 1
        return max(WIN_BONUS, self._gap(self.challenger) + others // 2 - others)

    def best_lead_of(self, key: str, bonus: int) -> int:
        """Return how far a win with this bonus can take a player past the leader. It is negative if short."""
        return len(self.table) - 1 + bonus - self._gap(key)

    def with_seats(self, seats: Seats, key_of: KeyOf = night_key) -> Self:
        """Change the table. Whoever leaves keeps their points, unless they never played."""
        night = self._with_players({key_of(each): each for seat in seats for each in seat.players})
        night = night._with_table({seat.colour: tuple(map(key_of, seat.players)) for seat in seats})
        dealt = (keys for game in self.planned for keys in (game.dealt or {}).values())
        staying = {*night.seated, *chain(*dealt, *(game.results for game in self.played))}
        players = {key: player for key, player in night.players.items() if key in staying}
        return night.model_copy(update={"players": players})

    def with_people(self, refresh: Callable[[Seat], Seat], gone: Collection[str]) -> Self:
        """Look every player up, and take those who are `gone` from the table."""
        players = {
            key: player.model_copy(update={"seat": refresh(player.seat)})
            for key, player in self.players.items()
        }
        return self.model_copy(update={"players": players})._with_table(_without(self.table, gone))

    def with_game_added(self, game: NightGame) -> Self:
        has_room = 0 < len(self.planned) < MAX_NIGHT_GAMES - len(self.played)
        is_new = all(each.key != game.key for each in self.games)
        return self._with_plan((*self.planned, game)) if has_room and is_new else self

    def with_game_replaced(self, key: str, *others: NightGame) -> Self:
        """Put other games in the place of a planned one. With none, it is skipped."""
        return self._with_plan(chain(*(others if game.key == key else [game] for game in self.planned)))

    def with_game_next(self, key: str) -> Self:
        return self._with_plan(sorted(self.planned, key=lambda game: game.key != key))

    def with_no_more_games(self) -> Self:
        return self._with_plan(())

    def with_game_begun(self, game: NightGame, seats: Seats) -> Self:
        """Fix a game's bonus, and note who sits where: the table may have been made to fit the game."""
        dealt = {seat.colour: self._keys_at(seat, night_key) for seat in seats}
        return self.with_game_replaced(game.key, game.model_copy(update={"dealt": dealt}))

    def with_game_scored(self, ending: Ending, key_of: KeyOf = night_key) -> Self:
        """Score a planned game, and seat the players as it ended. Any other game changes no points."""
        game = next((each for each in self.games if self.tag_of(each) == ending.tag), None)
        if game is None or game.game != ending.game:
            return self
        if game in self.played:  # an older night learns its date from its records
            dated = game.model_copy(update={"day": game.day or ending.day})
            played = tuple(dated if each == game else each for each in self.played)
            return self.model_copy(update={"played": played})
        everybody = (each for seat in ending.seats for each in seat.everybody)
        night = self._with_players({key_of(each): each for each in everybody if self._counts(each)})
        results = self._results(ending, game.bonus or self.bonus_for(game), key_of)
        scored = game.model_copy(
            update={"level": ending.level, "dealt": None, "results": results, "day": ending.day}
        )
        ended = {seat.holder.colour: self._keys_at(seat.holder, key_of) for seat in ending.seats}
        night = night._with_table(self._table_after(game.dealt or self.table, ended))
        return night.with_game_replaced(game.key).model_copy(update={"played": (*self.played, scored)})

    def with_finale_at(self, prizes_shown: int, *, is_revealed: bool) -> Self:
        """Move the finale on. It never goes back."""
        shown, is_revealed = max(self.prizes_shown, prizes_shown), self.is_revealed or is_revealed
        return self.model_copy(update={"prizes_shown": shown, "is_revealed": is_revealed})

    def _gap(self, key: str) -> int:
        totals = self.totals
        return max(totals.values()) - totals[key]

    def _counts(self, player: Seat) -> bool:
        """False for a computer that only stands in, or makes up the number."""
        return player.is_person or night_key(player) in self.seated

    def _keys_at(self, seat: Seat, key_of: KeyOf) -> tuple[str, ...]:
        return tuple(key_of(each) for each in seat.players if self._counts(each))

    def _results(self, ending: Ending, bonus: int, key_of: KeyOf) -> dict[str, GameResult]:
        """Give a point for each seat beaten and the bonus for a win, or the same to all of a team."""
        results: dict[str, GameResult] = {}
        for seat in sorted(ending.seats, key=lambda seat: seat.place):  # so the better of two seats counts
            beaten = sum(other.place > seat.place for other in ending.seats)
            result = GameResult(
                colour=seat.holder.colour,
                points=beaten + (WIN_BONUS if ending.level else bonus) * seat.has_won,
                place=seat.place,
                has_won=seat.has_won,
                award=seat.award,
                award_count=seat.award_count,
            )
            for player in filter(self._counts, seat.everybody):
                is_paired = bool(seat.holder.partner) and player in seat.holder.players
                results.setdefault(key_of(player), result.model_copy(update={"is_paired": is_paired}))
        for key in self.seated if ending.level else ():  # a computer may have had to sit this one out
            own = {"colour": self.players[key].seat.colour, "award": "", "award_count": NO_COUNT}
            results.setdefault(key, result.model_copy(update=own))
        return results

    def _table_after(self, dealt: Table, ended: Table) -> Table:
        """Return the table with the changes that were made during a game."""
        changed = {colour: keys for colour, keys in ended.items() if set(keys) != set(dealt.get(colour, ()))}
        settled = set(chain(*(keys for colour, keys in ended.items() if colour not in changed)))
        moved = set(chain(*changed.values(), *(dealt.get(colour, ()) for colour in changed))) - settled
        staying = _without(self.table, moved)
        table = staying | {colour: keys for colour, keys in _without(changed, settled).items() if keys}
        # A colour may have been given to somebody else on the standings, while the game was under way.
        ousted = (keys for colour, keys in staying.items() if keys and keys != table[colour])
        people = (keys for keys in ousted if self.players[keys[0]].seat.is_person)
        return table | dict(zip((each for each in Colour if not table.get(each)), people, strict=False))

    def _with_players(self, players: dict[str, Seat]) -> Self:
        """Add newcomers, level with the last of those at the table, and note the computers' levels."""
        totals, known = self.totals, dict(self.players)
        start = min((totals[key] for key in self.seated or totals), default=0)
        for key, seat in players.items():
            if key not in known:
                known[key] = NightPlayer(seat=seat, joined=len(self.played), start=start)
            elif seat.bot:
                known[key] = known[key].model_copy(update={"seat": seat})
        return self.model_copy(update={"players": known})

    def _with_table(self, wanted: Table) -> Self:
        """Seat nobody twice, leave no seat empty, and give each player their seat's colour."""
        table: Table = {}
        players = dict(self.players)
        for colour, keys in wanted.items():
            for key in keys:
                if key not in chain(*table.values()):
                    table[colour] = (*table.get(colour, ()), key)
                    seat = players[key].seat.model_copy(update={"colour": colour})
                    players[key] = players[key].model_copy(update={"seat": seat})
        return self.model_copy(update={"players": players, "table": table})

    def _with_plan(self, games: Iterable[NightGame]) -> Self:
        return self.model_copy(update={"planned": tuple(games)})


def _without(table: Table, gone: Collection[str]) -> Table:
    return {colour: tuple(key for key in keys if key not in gone) for colour, keys in table.items()}
