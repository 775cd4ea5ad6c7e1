"""The prizes of a night's finale: a different one for everybody, and each true."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from mdapp.core.game import Game
from mdapp.core.phrases import NO_COUNT, Phrase, phrase
from mdapp.core.seats import Seat
from mdapp.storage.night import GameResult, Night

Praise = tuple[Phrase, Phrase]  # a title, and what earned it

#: A prize's title.
COMEBACK = phrase("Night", "Best comeback"), phrase("Night", "Climbed %n places.")
#: A prize's title.
MOST_WINS = phrase("Night", "Most wins"), phrase("Night", "Won %n games.")
#: A prize's title.
LAST_WIN = phrase("Night", "Big finish"), phrase("Night", "Won the last game.")
#: A prize's title.
FIRST_WIN = phrase("Night", "Flying start"), phrase("Night", "Won the first game.")
GAME_WIN = phrase("Night", "Star of {game}"), phrase("Night", "Won a game of {game}.")
#: A prize's title.
SECOND = phrase("Night", "So close"), phrase("Night", "Came second in %n games.")
#: A prize's title, for two who shared a colour.
PAIR = phrase("Night", "Double act"), phrase("Night", "Played side by side with a partner.")
#: A prize's title.
LATE = phrase("Night", "Surprise guest"), phrase("Night", "Arrived late and joined right in.")
#: A prize's title.
TEAM = phrase("Night", "Team player"), phrase("Night", "Played %n games with the whole team.")
#: A prize's title.
STAYER = phrase("Night", "Night owl"), phrase("Night", "Played in every game.")
# These are true of anybody, and the last has no end.
GUEST = phrase("Awards", "Guest of honour"), phrase("Awards", "It wouldn't be the same without you.")
COMPANY = phrase("Awards", "Great company"), phrase("Night", "Made the night more fun.")
ONLY = phrase("Night", "The one and only {name}"), phrase("Night", "There's nobody else like you.")


@dataclass(frozen=True)
class Prize:
    player: Seat
    place: int
    points: int
    title: Phrase
    deed: Phrase


def prizes_of(night: Night, games: Mapping[str, Game]) -> list[Prize]:
    """Return everybody's prize from last place up, which is also the order in which they get to pick."""
    prizes: list[Prize] = []
    totals = night.totals
    for key, place in reversed(night.places.items()):
        player, taken = night.players[key].seat, [prize.title for prize in prizes]
        earned = chain(_records(night, key), _awards(night, key, games), _deeds(night, key, games))
        free = (praise for praise in (*earned, GUEST, COMPANY) if praise[0] not in taken)
        title, deed = next(free, (ONLY[0].fill(name=player.name), ONLY[1]))
        prizes.append(Prize(player, place, totals[key], title, deed))
    return prizes


def _records(night: Night, key: str) -> Iterator[Praise]:
    """Yield what a player did better than everybody else."""
    places = [night.places_after(count + 1) for count in range(len(night.played))]

    def climbed(who: str) -> int:
        own = (each[who] for game, each in zip(night.played, places, strict=True) if who in game.results)
        return max(own, default=0) - places[-1][who]

    def wins(who: str) -> int:
        return sum(game.results[who].has_won for game in night.played if who in game.results)

    measures: dict[Praise, Callable[[str], int]] = {COMEBACK: climbed, MOST_WINS: wins}
    for (title, deed), measure in measures.items():
        if measure(key) > max((measure(other) for other in night.players if other != key), default=0):
            yield title, deed.fill(measure(key))


def _awards(night: Night, key: str, games: Mapping[str, Game]) -> Iterator[Praise]:
    """Yield the games' own awards that a player got, the most telling of each game first."""
    for name, game in games.items():
        results = [each.results[key] for each in night.played if each.game == name and key in each.results]
        for award in game.load_statistics().awards if results else ():
            if counts := [result.award_count for result in results if result.award == award.title.text]:
                deed = award.description if max(counts) == NO_COUNT else award.description.fill(max(counts))
                #: A game's title, and what a player did in it.
                yield award.title, phrase("Night", "{game}: {deed}").fill(game=game.title, deed=deed)


def _deeds(night: Night, key: str, games: Mapping[str, Game]) -> Iterator[Praise]:
    own = [game for game in night.played if key in game.results]
    won = [game for game in own if game.results[key].has_won and not game.level]
    if len(night.played) > 1:
        yield from (praise for at, praise in ((-1, LAST_WIN), (0, FIRST_WIN)) if night.played[at] in won)
    for title in (games[game.game].title for game in won if game.game in games):
        yield GAME_WIN[0].fill(game=title), GAME_WIN[1].fill(game=title)
    if night.players[key].joined:
        yield LATE
    if any(game.results[key].is_paired for game in own):
        yield PAIR
    if seconds := sum(result.place == 2 for result in _contests(night, key)):
        yield SECOND[0], SECOND[1].fill(seconds)
    if together := sum(bool(game.level) for game in own):
        yield TEAM[0], TEAM[1].fill(together)
    if len(own) == len(night.played) > 1:
        yield STAYER


def _contests(night: Night, key: str) -> list[GameResult]:
    """Return a player's results in the competitive games."""
    return [game.results[key] for game in night.played if key in game.results and not game.level]
