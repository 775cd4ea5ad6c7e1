"""The rules of Waz Baraz."""

from mdapp.games.waz.rules.play import WazRules

RULES = WazRules()
