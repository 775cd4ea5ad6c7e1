"""The rules of Magnetic Chess."""

from mdapp.games.magnets.rules.play import MagnetRules

RULES = MagnetRules()
