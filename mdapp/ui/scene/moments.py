"""What the big moments of every game are made of: a held breath, an impact, and a move that could win."""

from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene.animator import Script, Slowed, Tween, Until
from mdapp.ui.scene.scene import Scene

FREEZE_SECONDS = 0.05
SLOW_RATE = 0.5  # of a move that could win
HEARTBEAT_SECONDS = 0.65


def hold_breath(scene: Scene, seat: int) -> None:
    """Make every face tense until the next reaction, with this seat's in close-up."""
    scene.play_sound("gasp", 0.6)
    scene.cast.react({seat: Mood.TENSE}, Mood.TENSE)


def impact(scene: Scene, force: float = 1) -> Script:
    """Freeze for a moment, then shake the camera with a force from 0 to 1. The music ducks."""
    if not scene.animator.pace.is_skipping:
        scene.services.sound.duck_for_impact()
    yield Tween(FREEZE_SECONDS * scene.animator.pace.speed)  # as long at any speed
    scene.camera.shake(force)


def could_win(scene: Scene, seat: int, wind_up: Script) -> Script:
    """Play the wind-up of a move slowly, to a heartbeat, while its player has their eyes on the cup.

    Judge by open facts alone whether a move could win, or the slowness would give a secret away.
    The wind-up cannot wait at a gate.
    """

    def heartbeats() -> Script:
        while not scene.animator.pace.is_skipping:
            scene.play_sound("heartbeat")
            yield Tween(HEARTBEAT_SECONDS)

    scene.cast.contender = seat
    scene.cast.react({seat: Mood.TENSE}, Mood.TENSE)
    yield Until(Slowed(wind_up, 1 if scene.animator.pace.reduced_motion else SLOW_RATE), heartbeats())
