"""What holds for every game holds for this one."""

from mdapp.games.magnets.listing import MAGNETS
from tests.games.conformance import Conformance, TogetherConformance


class TestConformance(Conformance):
    game = MAGNETS

    def pieces(self, state):
        return sum(state.hand_counts) + len(state.table)


class TestTogetherConformance(TogetherConformance):
    game = MAGNETS

    def pieces(self, state):
        [pile] = set(state.hands)
        return len(pile) + len(state.table)
