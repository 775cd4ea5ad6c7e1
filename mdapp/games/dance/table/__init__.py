"""The table of Magic Dance."""

from mdapp.games.dance.table.kit import DanceKit

KIT = DanceKit()
