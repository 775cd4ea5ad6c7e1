"""Witches to name and cauldrons to corner, from real runs of cards."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from mdapp.games.waz.puzzles.clues import Clue
from mdapp.games.waz.puzzles.corner import MAX_PAR, SPARE_CARDS, CornerPuzzle, MarkerPlacement
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.puzzles.search import (
    SearchPosition,
    best_card_or_witch,
    best_halving_cards,
    fewest_cards,
    is_solvable_within,
    least_helpful_answer,
    worst_case_cost,
)
from mdapp.games.waz.rules.circle import DECK, WITCHES, jumped_witches, landing_space

MOST_POSITIONS = 6000  # that an answer may have to search, so that it comes at once


def name(rng: Random, grade: float) -> GuessPuzzle | None:
    secrets = 2 if grade < 0.4 + 0.2 * rng.random() else 3
    chosen = sorted(rng.sample(WITCHES, secrets))
    puzzle = GuessPuzzle(
        id="", idea="last", secrets=secrets, clues=tuple(clue for clue, _ in islice(_run(rng, chosen), 30))
    )
    if puzzle.candidates().bit_count() != 1:
        return None
    # Dropping silences first leaves more to be worked out from the strings.
    for clue in sorted(puzzle.clues, key=lambda clue: rng.random() + (2 * grade - 1) * 1.5 * clue.waz):
        if puzzle.candidates(but=clue).bit_count() == 1:
            puzzle = puzzle.model_copy(
                update={"clues": tuple(each for each in puzzle.clues if each is not clue)}
            )
    out = {witch for clue in puzzle.clues if not clue.waz for witch in clue.witches}
    strings = [clue.witches for clue in puzzle.clues if clue.waz]
    free = [set(string) - out for string in strings]
    serves = [sum(witch in string for string in strings) for witch in chosen]
    ideas = {
        "open": len(out) < 5 and len(strings) > 3,
        "neighbours": any(witch + 1 in chosen for witch in chosen),
        "double": min(serves) > 1,
        "start": any(
            string[0] > string[-1] and len(each) > 1 for string, each in zip(strings, free, strict=True)
        ),
        "last": bool(free) and all(len(each) == 1 for each in free),
        "chain": len(strings) > secrets and any(len(each) == 1 for each in free),
        "overlap": len(strings) > secrets and max(map(len, free)) > 1,
    }
    true = [idea for idea, holds in ideas.items() if holds]
    if not true or abs(puzzle.depth() - (2 + 8 * grade)) > 1.3:
        return None
    return puzzle.model_copy(update={"idea": rng.choice(true[:3])})


def corner(rng: Random, grade: float) -> CornerPuzzle | None:
    secrets, par = 2 if grade < 0.7 else rng.choice((2, 3)), 1 + round(4.4 * grade)
    most, marker, *hand = min(24, 1 + 2**par), *rng.sample(DECK, 4 + (grade > 0.5) + (grade > 0.9))
    puzzle = CornerPuzzle(
        id="",
        idea="halve",
        secrets=secrets,
        clues=(),
        marker=MarkerPlacement(at=0, card=marker),
        hand=tuple(sorted(hand)),
        par=par,
    )
    for clue, at in islice(_run(rng, rng.sample(WITCHES, secrets)), 12):
        more = puzzle.model_copy(
            update={"clues": (*puzzle.clues, clue), "marker": MarkerPlacement(at=at, card=marker)}
        )
        puzzle = more if more.candidates() != puzzle.candidates() else puzzle
        if puzzle.candidates().bit_count() <= most:
            break
    hunt = puzzle.search_position
    if (
        not max(2, par + 1) <= hunt.candidates.bit_count() <= most
        or fewest_cards(hunt, min(par, MAX_PAR)) != par
    ):
        return None
    right = [card for card in hunt.choices if worst_case_cost(hunt, card, par - 1)[0] < par]
    if len(right) != 1 or len(hunt.choices) < 3 or _is_slow(hunt, par):
        return None
    line = list(_main_line(hunt, par))
    ideas = {
        "quiet": len(hunt.successors(right[0])) == 1,
        "question": landing_space(hunt.at, right[0]) == 0,
        "trap": puzzle.is_trap,
        "swap": marker not in hand
        and any(not each.can_ask and choice == marker for each, choice in line[1:]),
        "approach": any(each.can_ask for each, _ in line),
        "edge": (to := landing_space(hunt.at, right[0])) > 0
        and 0 != hunt.candidates & puzzle.witch_sets.mask_by_witch[to] != hunt.candidates,
        "halve": right[0] in best_halving_cards(hunt),
    }
    return puzzle.model_copy(update={"idea": next(idea for idea, holds in ideas.items() if holds)})


def _run(rng: Random, chosen: list[int]) -> Iterator[tuple[Clue, int]]:
    """Each card's clue, and where it lands."""
    at = rng.randrange(21)
    while True:
        card = rng.choice(DECK)
        asked, at = jumped_witches(at, card), landing_space(at, card)
        if len(asked) > 1:
            yield Clue(witches=asked, waz=not set(asked).isdisjoint(chosen)), at


def _main_line(hunt: SearchPosition, par: int) -> Iterator[tuple[SearchPosition, int]]:
    while hunt.candidates.bit_count() > 1:
        choice = best_card_or_witch(hunt, par)
        yield hunt, choice
        hunt = hunt.successors(choice)[least_helpful_answer(hunt, choice, par)]


def _is_slow(hunt: SearchPosition, par: int) -> bool:
    for card in hunt.choices:
        is_solvable_within.cache_clear()
        least_helpful_answer(hunt, card, par + SPARE_CARDS - 1)
        if is_solvable_within.cache_info().misses > MOST_POSITIONS:
            return True
    return False
