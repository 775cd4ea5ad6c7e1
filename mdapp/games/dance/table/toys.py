"""The toys on the Brocken."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.ui.scene.toys import Toy, hop, somersault, wobble

TOYS: Sequence[Toy] = (
    Toy("cat", QPointF(-2, -336), "meow", somersault, 0.7, radius=18),
    Toy("moon", QPointF(0, -346), "twinkle", wobble, 1.2, radius=52),
    Toy("frog", QPointF(-336, 213), "croak", hop),
)
TOYS_BEFORE_DAWN = tuple(toy for toy in TOYS if toy.name != "moon")  # the moon is the clock then
