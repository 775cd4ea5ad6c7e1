"""The rumble patterns of a controller."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RumblePattern:
    levels: tuple[float, ...]  # from 0 to 1, a beat each
    beat: float = 0.15  # seconds

    @property
    def total_seconds(self) -> float:
        return self.beat * len(self.levels)

    def level_at(self, seconds: float) -> float:
        index = int(seconds / self.beat)
        return self.levels[index] if index < len(self.levels) else 0


# Equal in length and in strength.
YES = RumblePattern((1, 0, 1, 0, 1, 0, 1))
NO = RumblePattern((1, 1, 0, 0, 0, 1, 1))
# It runs whenever either would, so the room hears a motor at the same moments whatever the secret.
DECOY = RumblePattern(tuple(map(max, YES.levels, NO.levels)))
NOTIFY = RumblePattern((0.5,))  # tells a player that it's their turn, or their controller
NO_RUMBLE = RumblePattern(())
