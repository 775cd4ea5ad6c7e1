"""What holds for every game holds for this one."""

from collections import Counter
from dataclasses import replace

from mdapp.games.dance.listing import DANCE
from tests.games.conformance import Conformance, TogetherConformance


class TestConformance(Conformance):
    game = DANCE

    def pieces(self, state):
        view = state.view
        return Counter(state.circle.values()) + Counter(view.waiting) + Counter(sum(view.cliffs, ()))

    def with_other_secrets(self, state, rng):
        colours = rng.sample(list(state.circle.values()), len(state.circle))
        return replace(state, circle=dict(zip(state.circle, colours, strict=True)))


class TestTogetherConformance(TogetherConformance, TestConformance):
    pass
