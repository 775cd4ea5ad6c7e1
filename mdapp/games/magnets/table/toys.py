"""The toys on the wooden table. The needle's compass is in the backdrop."""

from PySide6.QtCore import QPointF

from mdapp.ui.scene.toys import Toy, chase_tail, fly_round, spin

TOYS = (
    Toy("ladybird", QPointF(-272, -306), "buzz", fly_round, 1.1),
    Toy("needle", QPointF(356, -318), "whirr", spin, 1.4, radius=44),
    Toy("mouse", QPointF(-274, 292), "squeak", chase_tail),
)
