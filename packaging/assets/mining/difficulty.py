"""How often each level of computer player solves a puzzle, playing as it does in a game."""

from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean

from mdapp.core.puzzle import Attempt, Puzzle, run_attempt
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.bots import memory as dance_memory
from mdapp.games.dance.bots import player as dance_player
from mdapp.games.dance.puzzles.follow import FollowWitchesPuzzle, PickWitches
from mdapp.games.waz.bots import memory as waz_memory
from mdapp.games.waz.bots import players as waz_players
from mdapp.games.waz.puzzles.corner import NarrowDownPuzzle
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.rules.moves import Guess

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)


def success(puzzle: Puzzle, level: Level, tries: int) -> float:
    """Return the share of tries in which a level solves a puzzle. A corner puzzle counts only at par."""
    solver, game = Seat(name="", colour=Colour.YELLOW), GAMES[puzzle.game]
    players = (partial(_move, puzzle, level, seed) for seed in range(tries))
    verdicts = (run_attempt(puzzle, puzzle.start_attempt(game, solver), player) for player in players)
    needs_par = isinstance(puzzle, NarrowDownPuzzle)
    return fmean(each.has_bonus_star if needs_par else each.is_solved for each in verdicts)


def _move(puzzle: Puzzle, level: Level, seed: int, match: Attempt) -> Move:
    assert match.to_move is not None
    seen = match.observation_for(match.to_move)
    if isinstance(puzzle, FollowWitchesPuzzle):
        if not isinstance(move := puzzle.best_move(match), PickWitches):
            return move
        beliefs = dance_memory.recall_colours(seen, dance_player.PROFILES[level].memory_errors, seed)
        own = (at for at, belief in beliefs.items() if belief.colour == puzzle.colours[0])
        return PickWitches(spaces=tuple(own))
    if isinstance(puzzle, GuessPuzzle):  # with the level's own memory, as if the clues had been heard in turn
        duration = waz_players.PROFILES[level].memory_duration
        fits = waz_memory.recall_clues(seen.events, puzzle.witch_sets, duration, str(seed)).candidates
        return Guess(witches=Random(seed).choice(puzzle.witch_sets.sets_in_mask(fits)))
    if isinstance(puzzle, NarrowDownPuzzle):
        seen = replace(seen, view=replace(seen.view, has_guessed=True))
    return match.game.advise(seen, level, seed).move
