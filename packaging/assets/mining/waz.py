"""Mines the puzzles of Waz Baraz from real runs of cards: witches to guess, and cauldrons to corner."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, permutations
from random import Random
from typing import TypeVar

from mdapp.games.waz.puzzles.clues import Clue
from mdapp.games.waz.puzzles.corner import MAX_PAR, SPARE_CARDS, MarkerPlacement, NarrowDownPuzzle
from mdapp.games.waz.puzzles.count import CountedClue, CountPuzzle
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
from mdapp.games.waz.puzzles.whisper import Whisper, WhisperPuzzle
from mdapp.games.waz.rules.circle import DECK, WITCHES, jumped_witches, landing_space

PuzzleT = TypeVar("PuzzleT", bound=GuessPuzzle)

MOST_POSITIONS = 6000  # that an answer may have to search, so that it comes at once


def name(rng: Random, grade: float) -> GuessPuzzle | None:
    secrets = 2 if grade < 0.7 + 0.2 * rng.random() else 3
    witches = sorted(rng.sample(WITCHES, secrets))
    clues = tuple(clue for clue, _ in islice(_random_clues(rng, witches), 30))
    puzzle = GuessPuzzle(id="", idea="last", secrets=secrets, clues=clues)
    if puzzle.candidates().bit_count() != 1:
        return None
    # Dropping the clues without a Waz first leaves more to be worked out from the others.
    puzzle = _without_spare_clues(puzzle, lambda clue: rng.random() + (2 * grade - 1) * 1.5 * clue.waz)
    out = {witch for clue in puzzle.clues if not clue.waz for witch in clue.witches}
    groups = [clue.witches for clue in puzzle.clues if clue.waz]
    free = [set(group) - out for group in groups]
    serves = [sum(witch in group for group in groups) for witch in witches]
    ideas = {
        "open": len(out) < 5 and len(groups) > 3,
        "neighbours": any(witch + 1 in witches for witch in witches),
        "double": min(serves) > 1,
        "start": any(group[0] > group[-1] and len(set(group) - out) > 1 for group in groups),
        "last": bool(free) and all(len(each) == 1 for each in free),
        "chain": len(groups) > secrets and any(len(each) == 1 for each in free),
        "overlap": len(groups) > secrets and max(map(len, free)) > 1,
    }
    true = [idea for idea, holds in ideas.items() if holds]
    if not true or (ideas["last"] and grade > 0.1) or abs(puzzle.depth() - (2 + 6 * grade)) > 1.3:
        return None
    return puzzle.model_copy(update={"idea": "decoy" if _has_decoy(puzzle) else rng.choice(true[:3])})


def _has_decoy(puzzle: GuessPuzzle) -> bool:
    """True if the witch who is in the most clues with a WAZ is no secret witch."""
    out = {witch for clue in puzzle.clues if not clue.waz for witch in clue.witches}
    counts = Counter(witch for clue in puzzle.clues for witch in clue.witches if witch not in out)
    secrets = puzzle.witch_sets.sets_in_mask(puzzle.answers())[0]
    return max(counts.values()) > max(counts[witch] for witch in secrets)


def count(rng: Random, grade: float) -> CountPuzzle | None:
    secrets = 2 if grade < 0.6 else 3
    witches = set(rng.sample(WITCHES, secrets))
    spans = (clue.witches for clue, _ in islice(_random_clues(rng, list(witches)), 16))
    counts = ((span, len(witches.intersection(span))) for span in spans)
    clues = tuple(CountedClue(witches=span, waz=bool(number), count=number) for span, number in counts)
    puzzle = CountPuzzle(id="", idea="two", secrets=secrets, clues=clues)
    if puzzle.candidates().bit_count() != 1:
        return None
    puzzle = _without_spare_clues(puzzle, lambda clue: rng.random())
    groups = [clue for clue in puzzle.clues if clue.waz]
    uncounted = tuple(Clue(witches=clue.witches, waz=clue.waz) for clue in puzzle.clues)
    plain = GuessPuzzle(id="", idea="", secrets=secrets, clues=uncounted)
    if not 2 <= len(groups) <= 2 + 3 * grade or plain.candidates().bit_count() < 3:
        return None
    ideas = {
        "outside": any(all(witch not in clue.witches for clue in groups) for witch in witches),
        "difference": any(
            a.count > b.count and len(set(a.witches) - set(b.witches)) == 1 and len(b.witches) > 3
            for a, b in permutations(groups, 2)
        ),
        "two": any(clue.count > 1 for clue in groups),
        "full": True,
    }
    return puzzle.model_copy(update={"idea": next(idea for idea, holds in ideas.items() if holds)})


def whisper(rng: Random, grade: float) -> WhisperPuzzle | None:
    witches = rng.sample(WITCHES, 2)
    puzzle = WhisperPuzzle(id="", idea="yes", secrets=2, clues=(), whispers=())
    for clue, _ in islice(_random_clues(rng, witches), 14):
        puzzle = puzzle.model_copy(update={"clues": (*puzzle.clues, clue)})
        if puzzle.candidates().bit_count() <= 5:
            break
    puzzle = _without_spare_clues(puzzle, lambda clue: rng.random() + clue.waz)
    sets = puzzle.witch_sets.sets_in_mask(puzzle.candidates())
    if not 3 <= len(sets) <= 5 or sum(clue.waz for clue in puzzle.clues) > 3:
        return None
    *first, last = rng.sample(sorted(set(chain(*sets))), 1 if grade < 0.6 else 2)
    whispers = (*(Whisper(witch=witch, knows=False) for witch in first), Whisper(witch=last, knows=True))
    alone = puzzle.model_copy(update={"whispers": whispers[-1:]})
    puzzle = puzzle.model_copy(update={"whispers": whispers})
    if puzzle.answers().bit_count() != 1 or (first and alone.answers() == puzzle.answers()):
        return None
    doubt = puzzle.model_copy(update={"whispers": whispers[:-1]})
    is_named = puzzle.witch_sets.sets_in_mask(puzzle.answers())[0] == tuple(sorted((*first, last)))
    if first and (is_named or doubt.answers() == puzzle.candidates()):
        return None
    is_yes = puzzle.answers() & puzzle.witch_sets.mask_by_witch[last]
    return puzzle.model_copy(update={"idea": "unsure" if first else "yes" if is_yes else "no"})


def _without_spare_clues(puzzle: PuzzleT, order: Callable[[Clue], float]) -> PuzzleT:
    for clue in sorted(puzzle.clues, key=order):
        if puzzle.candidates(but=clue) == puzzle.candidates():
            rest = tuple(each for each in puzzle.clues if each is not clue)
            puzzle = puzzle.model_copy(update={"clues": rest})
    return puzzle


def corner(rng: Random, grade: float) -> NarrowDownPuzzle | None:
    secrets, par = 2, 1 + round(2.4 * grade)
    most, marker, *hand = 2 * par + 1, *rng.sample(DECK, 4 + (grade > 0.5))
    puzzle = NarrowDownPuzzle(
        id="",
        idea="halve",
        secrets=secrets,
        clues=(),
        marker=MarkerPlacement(at=0, card=marker),
        hand=tuple(sorted(hand)),
        par=par,
    )
    for clue, at in islice(_random_clues(rng, rng.sample(WITCHES, secrets)), 12):
        placement = MarkerPlacement(at=at, card=marker)
        more = puzzle.model_copy(update={"clues": (*puzzle.clues, clue), "marker": placement})
        puzzle = more if more.candidates() != puzzle.candidates() else puzzle
        if puzzle.candidates().bit_count() <= most:
            break
    hunt = puzzle.search_position
    if not max(2, par) <= hunt.candidates.bit_count() <= most or fewest_cards(hunt, min(par, MAX_PAR)) != par:
        return None
    right = [card for card in hunt.choices if worst_case_cost(hunt, card, par - 1)[0] < par]
    if len(right) != 1 or len(hunt.choices) < 3 or _is_slow(hunt, par):
        return None
    line, to = list(_main_line(hunt, par)), landing_space(hunt.at, right[0])
    ideas = {
        "quiet": len(hunt.successors(right[0])) == 1,
        "question": to == 0,
        "trap": puzzle.is_trap,
        "swap": not is_solvable_within(hunt._replace(marker=right[0]), par)
        and any(not each.can_ask and choice == marker for each, choice in line[1:]),
        "approach": any(each.can_ask for each, _ in line),
        "edge": to > 0 and 0 != hunt.candidates & puzzle.witch_sets.mask_by_witch[to] != hunt.candidates,
        "halve": right[0] in best_halving_cards(hunt),
    }
    return puzzle.model_copy(update={"idea": next(idea for idea, holds in ideas.items() if holds)})


def _random_clues(rng: Random, witches: list[int]) -> Iterator[tuple[Clue, int]]:
    """Play random cards for ever, and yield each one's clue and the space where it lands."""
    at = rng.randrange(21)
    while True:
        card = rng.choice(DECK)
        asked, at = jumped_witches(at, card), landing_space(at, card)
        if len(asked) > 1:
            yield Clue(witches=asked, waz=not set(asked).isdisjoint(witches)), at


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
