"""The table of Magnetic Chess."""

from mdapp.games.magnets.table.kit import MagnetKit

KIT = MagnetKit()
