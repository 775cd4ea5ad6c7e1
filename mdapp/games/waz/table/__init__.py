"""The table of Waz Baraz."""

from mdapp.games.waz.table.kit import WazKit

KIT = WazKit()
