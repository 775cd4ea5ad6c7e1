"""Which badges a player has earned: six that any game can give, and each game's own."""

from collections.abc import Collection, Sequence
from itertools import groupby

from mdapp.core.game import Game
from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS, Level
from mdapp.core.statistics import Badge
from mdapp.storage.statistics import Career, Result, Tally, career_of

FIRST_WIN = Badge("badges/first_win", phrase("Badges", "First win"), phrase("Badges", "Win any game."))
FULL_TABLE = Badge(
    "badges/full_table", phrase("Badges", "Full table"), phrase("Badges", "Finish a game with six players.")
)
ALL_ROUNDER = Badge(
    "badges/all_rounder", phrase("Badges", "All-rounder"), phrase("Badges", "Win each of the three games.")
)
HAT_TRICK = Badge(
    "badges/hat_trick", phrase("Badges", "Hat trick"), phrase("Badges", "Win three games in a row.")
)
CHAMPION = Badge("badges/champion", phrase("Badges", "Champion"), phrase("Badges", "Win a game night."))
GIANT_SLAYER = Badge(
    "badges/giant_slayer",
    phrase("Badges", "Giant slayer"),
    phrase("Badges", "Beat an Expert computer player."),
)


def badge_states(career: Career, games: Collection[Game], *, nights_won: int) -> dict[Badge, bool]:
    """Return every badge, the easier ones first, and whether it has been earned."""
    wins = (result.won for result in career.results)
    earned = {picture for result in career.results for picture in result.badges}
    return {
        FIRST_WIN: career.overall_tally.won > 0,
        **{badge: badge.picture in earned for game in games for badge, _ in game.load_statistics().badges},
        FULL_TABLE: any(result.seat_count == MAX_SEATS for result in career.results),
        CHAMPION: nights_won > 0,
        ALL_ROUNDER: all(career.by_game.get(game.key, Tally()).won for game in games),
        HAT_TRICK: any(won and len(list(run)) >= 3 for won, run in groupby(wins)),
        GIANT_SLAYER: career.by_opponent.get(Level.EXPERT, Tally()).won > 0,
    }


def new_badges(results: Sequence[Result], identity: str, games: Collection[Game]) -> list[Badge]:
    """Return the badges that a player earned with one game, and would lack without it."""
    without = [result for result in results if result.identity != identity]
    before, after = (badge_states(career_of(each), games, nights_won=0) for each in (without, results))
    return [badge for badge in after if after[badge] and not before[badge]]
