"""Every puzzle of the journey is sound, by the games' own rules and not by the puzzles' searches."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import combinations, compress, product

import pytest

from mdapp.core.puzzle import run_attempt
from mdapp.core.seats import Colour, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.moves import Peek, Roll
from mdapp.games.magnets.rules.moves import from_positions
from mdapp.games.waz.rules.circle import WITCHES, jumped_witches, landing_space
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES
from mdapp.physics import field
from mining.obvious import is_obvious
from tests.travel import ROAD

SOLVER = Seat(name="Jo", colour=Colour.YELLOW)
PUZZLES = puzzle_bank.journey_puzzles_by_id()


def each(kind=None):
    return pytest.mark.parametrize(
        "puzzle", [p for p in PUZZLES.values() if kind in (None, p.kind)], ids=lambda p: p.id
    )


def begun(puzzle):
    return puzzle.start_attempt(GAMES[puzzle.game], SOLVER)


def fitting(puzzle, clues):
    sets = combinations(WITCHES, puzzle.secrets)
    return frozenset(s for s in sets if all(bool(set(s) & set(clue.witches)) == clue.waz for clue in clues))


@each()
def test_it_is_sound_and_its_solution_solves_it_in_any_colour(puzzle):
    assert list(puzzle.find_defects(GAMES[puzzle.game])) == []
    assert puzzle.idea in puzzle.IDEAS
    for turned in map(puzzle.with_solver_colour, (Colour.BLUE, Colour.PINK)):
        verdict = run_attempt(turned, begun(turned), turned.best_move)
        assert verdict.is_solved
        assert verdict.has_bonus_star or puzzle.kind == "follow"


@each("win")
def test_exactly_one_first_move_wins(puzzle):
    match, known = begun(puzzle), {}
    rules = match.rules

    def outcomes(state, dice):
        moves = (move for move in legal_moves(state.view) if not isinstance(move, Peek))
        return (wins(rules.apply(state, move)[0], dice) for move in moves)

    def wins(state, dice):
        view = state.view
        turns = sum((view.turn + ahead) % len(view.colours) == 0 for ahead in range(len(dice)))
        if view.winners or turns < view.goal - len(view.cliffs[0]):
            return view.winners == (0,)
        key = (frozenset(state.circle.items()), tuple(map(len, view.cliffs)), len(dice))
        if key not in known:
            known[key] = (all if view.turn else any)(
                outcomes(rules.apply(state, Roll(die=dice[0]))[0], dice[1:])
            )
        return known[key]

    assert sum(outcomes(match.state, puzzle.dice[1:])) == 1


@each("win")
def test_the_rivals_hold_out_until_the_last_roll(puzzle):
    run_attempt(puzzle, match := begun(puzzle), puzzle.best_move)
    assert sum(isinstance(move, Roll) for move in match.moves) == len(puzzle.dice)


@each("name")
def test_exactly_one_set_fits_and_no_clue_is_spare(puzzle):
    assert len(fitting(puzzle, puzzle.clues)) == 1
    assert all(len(fitting(puzzle, rest)) > 1 for rest in combinations(puzzle.clues, len(puzzle.clues) - 1))


def parts(sets, witches):
    yes = frozenset(each for each in sets if not set(each).isdisjoint(witches))
    return [part for part in (yes, sets - yes) if part]


@cache
def suffice(sets, at, marker, hand, cards):
    return len(sets) == 1 or (
        cards > 0 and any(works(sets, at, marker, hand, cards, card) for card in set(hand))
    )


def works(sets, at, marker, hand, cards, card):
    to, rest = (
        landing_space(at, card),
        tuple(sorted((Counter(hand) - Counter([card]) + Counter([marker])).elements())),
    )
    questions = [[witch] for witch in WITCHES] if to == 0 else [[]]
    return all(
        any(
            all(suffice(left, to, card, rest, cards - 1) for left in parts(part, asked))
            for asked in questions
        )
        for part in parts(sets, jumped_witches(at, card))
    )


def position_of(puzzle):
    return fitting(puzzle, puzzle.clues), puzzle.marker.at, puzzle.marker.card, puzzle.hand


@each("corner")
def test_par_is_the_fewest_cards_that_always_suffice(puzzle):
    assert [suffice(*position_of(puzzle), cards) for cards in (puzzle.par - 1, puzzle.par)] == [False, True]
    assert puzzle.par <= 6


def test_in_four_corners_every_card_that_halves_best_is_wrong():
    def is_trap(puzzle):
        sets, at, *_ = position = position_of(puzzle)
        larger = {card: max(map(len, parts(sets, jumped_witches(at, card)))) for card in puzzle.hand}
        return not any(
            works(*position, puzzle.par, card) for card in larger if larger[card] == min(larger.values())
        )

    assert sum(is_trap(puzzle) for puzzle in PUZZLES.values() if puzzle.kind == "corner") >= 4


@each("fit")
def test_a_solution_is_far_from_the_brink_so_that_no_last_digit_matters(puzzle):
    for count in range(len(puzzle.solution) + 1):
        assert field.magnet_strains(from_positions(puzzle.table + puzzle.solution[:count])).max() < 0.95


def test_the_road_has_five_or_more_of_each_first_kind_and_titles_of_their_own():
    counts = Counter(puzzle.kind for puzzle in ROAD)
    assert min(counts[kind] for kind in ("follow", "win", "name", "corner", "fit")) >= 5
    assert len({str(puzzle_bank.puzzle_title(puzzle)) for puzzle in ROAD}) == len(PUZZLES) == 60


def test_every_stop_of_the_earlier_road_is_still_in_its_place():
    for place in PLACES:
        numbers = (2 * place.number - 1, 2 * place.number)
        kinds = ("follow", "name", "fit", "win", "corner")
        assert set(place.puzzle_ids) == {f"{kind}-{number:02}" for kind in kinds for number in numbers}


def test_nothing_in_the_last_four_places_is_obvious():
    assert [puzzle.id for puzzle in ROAD[20:] if is_obvious(puzzle)] == []
    assert all(map(is_obvious, map(PUZZLES.get, ("fit-01", "name-01", "win-01", "corner-01"))))


@each("count")
def test_exactly_one_set_has_every_count(puzzle):
    sets = combinations(WITCHES, puzzle.secrets)
    assert sum(all(len(set(s) & set(clue.witches)) == clue.count for clue in puzzle.clues) for s in sets) == 1


@each("whisper")
def test_exactly_one_set_makes_the_rival_say_what_he_says(puzzle):
    sets = fitting(puzzle, puzzle.clues)

    def knows_after_each(secret):
        left = sets
        for whisper in puzzle.whispers:
            left = [s for s in left if (whisper.witch in s) == (whisper.witch in secret)]
            yield len(left) == 1

    assert sum(list(knows_after_each(s)) == [each.knows for each in puzzle.whispers] for s in sets) == 1


@each("fog")
def test_whoever_moved_in_the_fog_the_solvers_witches_end_in_the_same_places(puzzle):
    def after(movers):
        places = list(puzzle.circle)
        for mover, (start, end) in zip(movers, puzzle.steps, strict=True):
            is_seen = not {start, end} <= set(puzzle.fog)
            if is_seen and places[mover] != start:
                return None
            if (to := (places[mover] + end - start) % SPACES) in places:
                return None
            places[mover] = to
        return places

    shown = begun(puzzle)
    run_attempt(puzzle, shown, puzzle.best_move)
    outcomes = filter(None, map(after, product(range(len(puzzle.circle)), repeat=len(puzzle.steps))))
    own = [colour == puzzle.colours[0] for colour in puzzle.circle.values()]
    answers = {frozenset(compress(places, own)) for places in outcomes if set(places) == shown.view().taken}
    assert answers == {frozenset(shown.moves[-1].spaces)}


@each("stop")
def test_exactly_one_first_move_stops_the_win(puzzle):
    match = begun(puzzle)

    def outcomes(state, dice):
        moves = (move for move in legal_moves(state.view) if not isinstance(move, Peek))
        return (holds(match.rules.apply(state, move)[0], dice) for move in moves)

    def holds(state, dice):
        if state.view.winners or not dice:
            return state.view.winners in ((), (0,))
        return (all if state.view.turn else any)(
            outcomes(match.rules.apply(state, Roll(die=dice[0]))[0], dice[1:])
        )

    assert sum(outcomes(match.state, puzzle.dice[1:])) == 1


def test_no_daily_puzzle_comes_twice_in_a_year_or_from_the_journey():
    days = [date(2027, 12, 20) + timedelta(count) for count in range(366)]
    puzzles = [*PUZZLES.values(), *(puzzle for day in days for puzzle in puzzle_bank.daily_puzzles(day))]
    assert len({repr(puzzle.as_json() | {"id": "", "idea": ""}) for puzzle in puzzles}) == 60 + 3 * 366
    assert all(puzzle.idea in puzzle.IDEAS for puzzle in puzzles)
    weekends = [puzzle for day in days[5:7] for puzzle in puzzle_bank.daily_puzzles(day)]
    assert not any(map(is_obvious, weekends))


def test_a_date_keeps_its_puzzles():
    assert [puzzle.id for puzzle in puzzle_bank.daily_puzzles(date(2027, 4, 30))] == [
        "dance-day-327",
        "waz-day-327",
        "magnets-day-327",
    ]
