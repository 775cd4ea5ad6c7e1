"""What holds for every game holds for this one."""

from mdapp.games.magnets.listing import MAGNETS
from tests.games.conformance import Conformance


class TestConformance(Conformance):
    game = MAGNETS

    def pieces(self, state):
        return sum(state.hand_counts) + len(state.table)
