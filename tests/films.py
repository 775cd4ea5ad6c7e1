"""A move in the real window, frame by frame."""

from typing import NamedTuple

import numpy as np

from mdapp.core.phases import TurnPhase
from tests.patience import as_long_as


class Picture:
    """Equal to another that no eye can tell from it. Qt's shading of a letter varies with its glyph cache."""

    def __init__(self, image):
        self._bytes = np.array(image.constBits(), dtype=np.uint8)

    def __eq__(self, other):
        return (np.maximum(self._bytes, other._bytes) - np.minimum(self._bytes, other._bytes)).max() <= 8

    __hash__ = None


class Shot(NamedTuple):
    zoom: float
    is_camera_at_rest: bool
    moods: tuple  # of each portrait
    close_ups: dict  # by seat, its mood
    has_cup: bool
    remark: str
    seen: object


def shot(player, see=tuple):
    camera, players = player.table.scene.camera, player.table.frame.players
    shown = {seat: each.shown for seat, each in enumerate(players.close_ups) if each.isVisible()}
    return Shot(
        camera.zoom,
        camera.is_at_rest,
        tuple(portrait.expression.mood for portrait in players.portraits),
        {seat: expression.mood for seat, (_, expression, _) in shown.items()},
        any(is_contender for _, _, is_contender in shown.values()),
        players.remark.text() if players.remark.isVisible() else "",
        see(),
    )


def film(player, match, move, see=tuple, frame=0.02):
    """A shot for each frame of a move, with what `see` returns. The last is of the table at rest."""
    player.sit_down(match).picture()
    player.session.play(move)
    return film_the_rest(player, see, frame)


def film_the_rest(player, see=tuple, frame=0.02):
    animator, shots = player.table.animator, []
    for _ in as_long_as(lambda: player.session.phase is TurnPhase.PRESENTING, 2000):
        animator.set_paused(False)
        animator.advance(frame)
        animator.set_paused(True)  # so that its own timer adds no time
        shots.append(shot(player, see))
    animator.set_paused(False)
    return shots


def reactions(shots):
    """The close-ups of a film in turn, each set once it is complete."""
    sets = [each.close_ups for each in shots]
    changes = [now for now, before in zip(sets, [{}, *sets], strict=False) if now != before]
    return [
        now
        for now, after in zip(changes, [*changes[1:], {}], strict=False)
        if now and not now.keys() < after.keys()
    ]
