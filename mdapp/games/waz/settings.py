"""The settings that belong to Waz Baraz."""

from mdapp.core.phrases import phrase
from mdapp.storage.settings import GameToggle

AUTOMATIC_ANSWER = GameToggle(
    "automatic_answer",
    phrase("Settings", "The cauldron answers without the Master's press"),
    default=True,
    pictures=("waz/cauldron_waiting", "waz/cauldron_roaring"),
)
