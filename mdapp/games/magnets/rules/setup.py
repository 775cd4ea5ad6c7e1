"""The starting position: the string's shape and each player's magnets."""

from mdapp.core.errors import IllegalSetupError
from mdapp.core.phrases import phrase
from mdapp.core.rules import check_seat_count
from mdapp.core.seats import Seats
from mdapp.games.magnets.rules.levels import CANDLES, TASKS
from mdapp.games.magnets.rules.moves import FEWEST_FOR_FAIR_FINISH, MAGNET_COUNT, Options, StringShape
from mdapp.games.magnets.rules.spots import legal_grid_spots
from mdapp.games.magnets.rules.state import Sizes, View
from mdapp.physics import outline
from mdapp.physics.magnet import Magnet

STRING_BY_PLAYERS = {1: 240.0, 2: 240.0, 3: 200.0, 4: 180.0, 5: 160.0, 6: 160.0}
# By players: magnets each, and the string. Found by `tests.benchmarks.balance`; records depend on them.
LONG_GAME = {3: (10, 240.0), 4: (8, 220.0), 5: (7, 180.0), 6: (7, 200.0)}
SMALL, STANDARD, LARGE, GIANT = 0.88, 1.0, 1.12, 1.6
FEWEST_MAGNETS = 3  # of a player with a boost, so that everybody gets a second turn
WITH_TOGETHER = ("shape", "mixed", "lens", "steady_hand")

SOLO_IS_FOR_ONE = phrase("Magnets", "A solo game has exactly one player.")
FAIR_FINISH_NEEDS_THREE = phrase("Magnets", "A fair finish needs three or more players.")
LONG_GAME_NEEDS_THREE = phrase("Magnets", "A long game needs three or more players.")
BAD_HANDICAP = phrase(
    "Magnets", '"handicap" needs a number for each seat, and must leave everybody a magnet.'
)
LITTLE_ONE_NEEDS_THREE = phrase("Magnets", '"handicap" must leave a little one at least three magnets.')
LITTLE_ONE_NEEDS_RIVALS = phrase("Magnets", 'The option "little_ones" can\'t be used with "solo".')
LENS_WITH_STEADY_HAND = phrase(
    "Magnets", "You can't use Steady hand and show the magnets' pull in the same game."
)
NO_ROOM = phrase("Magnets", 'The string has no room for a magnet. Make "string_mm" larger.')

_OUTLINE_BY_SHAPE = {
    StringShape.CIRCLE: outline.circle,
    StringShape.OVAL: outline.oval,
    StringShape.WAIST: outline.waist,
}


def magnets_per_player(players: int, options: Options) -> int:
    """Return how many magnets each player gets, before any boost. A team gets one pile of so many."""
    if options.together:
        return TASKS[options.together].goal
    return LONG_GAME[players][0] if options.long_game else MAGNET_COUNT // players


def usual_share(view: View) -> int:
    """Return how many magnets the players without a head start began with."""
    return magnets_per_player(len(view.hands), view.options) - min(view.options.handicap, default=0)


def default_string_mm(players: int, options: Options) -> float:
    if options.together:
        return TASKS[options.together].string_mm
    return LONG_GAME[players][1] if options.long_game else STRING_BY_PLAYERS[players]


def initial_view(seats: Seats, options: Options) -> View:
    _check_setup(seats, options)
    players = len(seats)
    share = _starting_sizes(magnets_per_player(players, options), options)
    handicap = options.handicap or (0,) * players
    hands = tuple(tuple(sorted(share[spared:])) for spared in handicap)
    spare = players if options.long_game else MAGNET_COUNT % players
    box = (STANDARD,) * spare + tuple(size for spared in handicap for size in share[:spared])
    string_mm = options.string_mm or default_string_mm(players, options)
    string = _OUTLINE_BY_SHAPE[options.shape](string_mm)
    if not any(legal_grid_spots(string, Magnet(0, 0, 0, max(map(max, hands))))):
        raise IllegalSetupError(NO_ROOM)
    everybody = tuple(range(players))
    if options.together:
        return View(options, string_mm, string, hands, (), everybody, candles=CANDLES)
    return View(options, string_mm, string, hands, box, everybody, little_ones=_little_seats(seats, options))


def _little_seats(seats: Seats, options: Options) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.colour in options.little_ones)


def _starting_sizes(count: int, options: Options) -> Sizes:
    """Return the sizes that every player starts with: as many small magnets as large, and any giant."""
    odd = (LARGE, SMALL) * (count // 3) if options.mixed else ()
    odd += (GIANT,) * options.giant
    return (STANDARD,) * (count - len(odd)) + odd


def _check_setup(seats: Seats, options: Options) -> None:
    options.check(seats, WITH_TOGETHER)
    if not options.solo:
        check_seat_count(seats, 1 if options.together else 2)
    elif len(seats) != 1:
        raise IllegalSetupError(SOLO_IS_FOR_ONE)
    if options.fair_finish and len(seats) < FEWEST_FOR_FAIR_FINISH:
        raise IllegalSetupError(FAIR_FINISH_NEEDS_THREE)
    if options.long_game and len(seats) not in LONG_GAME:
        raise IllegalSetupError(LONG_GAME_NEEDS_THREE)
    if options.steady_hand and options.lens:
        raise IllegalSetupError(LENS_WITH_STEADY_HAND)
    handicap = options.handicap
    if handicap and (len(handicap) != len(seats) or max(handicap) >= magnets_per_player(len(seats), options)):
        raise IllegalSetupError(BAD_HANDICAP)
    if options.solo and options.little_ones:
        raise IllegalSetupError(LITTLE_ONE_NEEDS_RIVALS)
    most_spared = magnets_per_player(len(seats), options) - FEWEST_MAGNETS
    if handicap and any(handicap[seat] > most_spared for seat in _little_seats(seats, options)):
        raise IllegalSetupError(LITTLE_ONE_NEEDS_THREE)
