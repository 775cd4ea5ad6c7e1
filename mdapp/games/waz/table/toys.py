"""The toys round the velvet, beyond the cones' places."""

from PySide6.QtCore import QPointF

from mdapp.ui.scene.toys import Toy, bungee, hop, wobble

TOYS = (
    Toy("spider", QPointF(368, -358), "twang", bungee, 1.2),
    Toy("potion", QPointF(420, 332), "cork", wobble),
    Toy("frog", QPointF(-420, 332), "croak", hop),
)
