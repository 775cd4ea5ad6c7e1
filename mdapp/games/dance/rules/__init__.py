"""The rules of Magic Dance."""

from mdapp.games.dance.rules.play import DanceRules

RULES = DanceRules()
