"""What holds for every game holds for this one."""

from collections import Counter
from dataclasses import replace

from mdapp.games.waz.listing import WAZ
from tests.games.conformance import Conformance, TogetherConformance


class TestConformance(Conformance):
    game = WAZ

    def pieces(self, state):
        return Counter(sum(state.view.hands, (state.view.marker,)))

    def with_other_secrets(self, state, rng):
        return replace(state, secret_witches=frozenset(rng.sample(range(1, 21), len(state.secret_witches))))


class TestTogether(TogetherConformance, TestConformance):
    seat_counts = range(2, 7)
