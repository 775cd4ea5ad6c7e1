"""Puts a player somewhere on the journey."""

from mdapp.app.journey_controller import JourneyController
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES
from mdapp.journey.story import unseen_scenes
from mdapp.storage.household.progress import Star

ROAD = [puzzle_bank.journey_puzzles_by_id()[key] for place in PLACES for key in place.puzzle_ids]
KINDS = list(dict.fromkeys(puzzle.kind for puzzle in ROAD))


def puzzles_of(kind):
    return [puzzle for puzzle in ROAD if puzzle.kind == kind]


def first_puzzle(kind):
    return puzzles_of(kind)[0]


def travelled(player, stops, *, is_told=True):
    """Give the traveller a star at each stop. If `is_told`, the story up to there has been seen."""
    journey = JourneyController(player.window.services)
    seat = journey.select_player(journey.current_player)

    def solve(household):
        for stop in stops:
            household.progress.add_stars(seat, stop, {Star.SOLVED})

    player.model.sync(solve)
    if is_told:
        journey.note_milestones(
            seat, [each.milestone for each in unseen_scenes(journey.player_progress(seat))]
        )
    return journey
