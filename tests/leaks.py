"""Looking for scenes and pictures that outlive their table."""

import gc

import shiboken6

from mdapp.app import routes
from mdapp.ui.scene.items import PixmapItem
from mdapp.ui.scene.scene import TableScene
from tests.matches import played_out


def alive():
    gc.collect()
    return [
        each
        for each in gc.get_objects()
        if issubclass(type(each), TableScene | PixmapItem) and shiboken6.isValid(each)
    ]


def open_and_leave(player, game, times):
    """Each time in the middle of an animation, with a forced collection. Returns what is still alive."""
    match = played_out(game, 3)
    for _ in range(times):
        player.go(routes.Play(match.fork(2)))
        player.session.seek(2)
        player.session.play(match.moves[2])
        player.watch(0.2, 0.1)
        player.go(routes.Home())
        player.breathe()
        gc.collect()
    return alive()
