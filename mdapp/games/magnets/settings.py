"""What Magnetic Chess adds to the settings."""

from mdapp.core.phrases import phrase
from mdapp.storage.settings import GameToggle

PULL_TONE = GameToggle(
    "pull_tone",
    phrase("Settings", "Play a rising tone as the pull gets stronger"),
    is_sound=True,
    pictures=("workshop/fork", "workshop/fork_ringing"),
)
