"""Frames and stalls in a window of 1920 by 1080 points: `python -m tests.benchmarks.frames SCALE`."""

import math
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer, QVariantAnimation

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.app.page_stack import PageFadeOverlay
from mdapp.app.preloader import Preloader
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Takeoff
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.moves import Guess, PlayCard
from mdapp.journey import puzzle_bank
from mdapp.ui.style.raster_queue import raster_queue
from tests import screens
from tests.benchmarks.tables import CIRCLE, FRAME, frame, full_table, milliseconds, seated, waiting_tables
from tests.games.magnets.table import BAIT, FAR, SPRING, TRAP, played
from tests.matches import dance_position, dawn_position, example, match_of, played_out
from tests.player import Player
from tests.travel import travelled

USUAL_FRAME, WHOLE_FRAME, LONGEST_FRAME, LONGEST_STALL = 0.8, 1.3, 2.5, 5  # targets at 4K, in full repaints


class CameraFrame(float):
    """The cost of a frame in which the camera moved, and so everything did."""


def animation(player, match, move):
    """To the end of all that follows the move, the sparks over a winner included."""
    animator, camera_moves = seated(player, match).animator, []
    player.table.scene.camera.moved.connect(lambda: camera_moves.append(True))
    player.session.play(move)
    return until_still(player, lambda: animator.is_playing and not animator.is_waiting_at_gate, camera_moves)


def until_still(player, is_acting=bool, camera_moves=()):
    costs = []

    def step(motions):
        for motion in motions:
            motion.pause()
            motion.setCurrentTime(motion.currentTime() + round(1000 * FRAME))
        frame(player)

    while (motions := in_motion(player)) or is_acting():
        before, cost = len(camera_moves), milliseconds(partial(step, motions))
        costs.append(CameraFrame(cost) if len(camera_moves) > before else cost)
    return costs


def in_motion(player):
    motions = player.page.findChildren(QVariantAnimation)
    return [motion for motion in motions if motion.state() != QVariantAnimation.State.Stopped]


def ending(player, game):
    match = played_out(game, 3, 1, Level.EASY)
    people = [seat.model_copy(update={"bot": None}) for seat in match.seats]
    return animation(player, match.fork(len(match.history) - 1, seats=tuple(people)), match.moves[-1])


def finale(player):
    screens.night_champion(player)
    player.wait_until(lambda: not player.window.findChild(PageFadeOverlay))
    return until_still(player)


def carrying(player, match):
    hand, costs = seated(player, match).presenter.hand, []
    for step in range(240):
        hand.move_to(80 * math.cos(step / 25), 80 * math.sin(step / 17))
        hand.rotate_magnet(15 * (step % 20 == 0))
        costs.append(milliseconds(lambda: frame(player)))
    return costs


def on_the_map(player):
    """The ring moves from stop to stop."""
    travelled(player, ())
    player.go(routes.Journey()).wait(1.5)
    stops = player.page.map.buttons * 10
    return [milliseconds(lambda stop=stop: (stop.setFocus(), frame(player))) for stop in stops]


def motions(player):
    waz, magnets = example("waz-first-rounds"), full_table()
    drops = [magnets.rules.complete(magnets.state, Place(at=(x, 10, 40))) for x in range(-60, 61, 20)]
    candles = match_of("magnets", 2, together="hard")
    for at in (*FAR[:3], BAIT, TRAP):
        candles.play(Place(at=at))
    moves = {
        "a double shove": (dance_position(CIRCLE, 3), MoveWitch(space=10)),
        "the right witch": (dance_position(CIRCLE | {26: "blue"}, 3), Takeoff(space=26, strip="blue")),
        "the wrong witch": (dance_position(CIRCLE, 3), Takeoff(space=26, strip="blue")),
        "WAZ!": (waz.fork(2), PlayCard(card=max(waz.fork(2).view().hands[1]))),
        "a right guess": (waz.fork(2), Guess(witches=waz.moves[1].witches)),
        "a wrong guess": (waz.fork(2), Guess(witches=tuple({1, 2, 3, 4} - set(waz.moves[1].witches))[:2])),
        "a close magnet": (played(*FAR, BAIT), Place(at=SPRING)),
        "a trap": (played(FAR[0], FAR[1], BAIT, TRAP, FAR[2], seats=3), Place(at=SPRING)),
        "the dawn comes nearer": (
            dawn_position({26: "red", 4: "blue", 10: "light_blue"}, 3, 9),
            Takeoff(space=26, strip="blue"),
        ),
        "a candle goes out": (candles, Place(at=SPRING)),
        "a big clump": (magnets, min(drops, key=lambda drop: len(drop.rest))),
    }
    return {
        **{name: partial(animation, player, *move) for name, move in moves.items()},
        "the live hand": partial(carrying, player, full_table()),
        "the live hand with the lens": partial(carrying, player, full_table(lens=True)),
        **{f"the ending of {game}": partial(ending, player, game) for game in GAMES},
        "a champion's finale": partial(finale, player),
        "the map": partial(on_the_map, player),
    }


def full_repaint(player):
    seated(player, dance_position(CIRCLE, 3))
    return statistics.median(milliseconds(player.window.grab) for _ in range(20))


def frames(player, scale):
    repaint = full_repaint(player)
    targets = (USUAL_FRAME, WHOLE_FRAME, LONGEST_FRAME)
    usual, whole, longest = (6, 6, 1000 * FRAME) if scale == 1 else (share * repaint for share in targets)
    print(f"frames at scale {scale} (target: 95% under {usual:.1f} ms, ", end="")
    print(f"or {whole:.1f} where everything moves; none over {longest:.1f})")
    print(f"  baseline, the whole window painted again: {repaint:.1f}")
    for name, play in motions(player).items():
        costs = play()
        print_frames(name, [cost for cost in costs if not isinstance(cost, CameraFrame)])
        if moving := [cost for cost in costs if isinstance(cost, CameraFrame)]:
            print_frames(f"  while its camera moves, {len(moving)} of {len(costs)} frames", moving)


def print_frames(name, costs):
    median, usual = statistics.median(costs), sorted(costs)[len(costs) * 95 // 100]
    print(f"  {name}: median {median:.1f}, 95% under {usual:.1f}, longest {max(costs):.1f}")


def stall(act, seconds=1.5):
    """The longest wait of a timer that is due every millisecond, in the real event loop."""
    loop, ticks = QEventLoop(), []
    timer = QTimer(loop, interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    QTimer.singleShot(20, act)
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()
    return 1000 * max(then - now for now, then in pairwise(ticks))


def pages(player):
    traveller = travelled(player, ()).current_player
    return {
        "set-up": routes.Setup(GAMES["dance"], screens.seats_of(player, 3)),
        **{f"the table of {game}": routes.Play(match) for game, match in waiting_tables().items()},
        "a lesson": routes.Lesson(GAMES["waz"]),
        "a replay": routes.Replay(example("waz-whole-game")),
        "the map": routes.Journey(),
        "a puzzle": routes.Solve(puzzle_bank.journey_puzzles_by_id()["win-09"], traveller),
        "today's three": routes.Daily(),
        "game night": routes.Night(),
        "players": routes.Players(),
        "our games": routes.History(),
        "settings": routes.SimpleSheet.SETTINGS,
    }


def openings(player):
    """Each name with what opens it, once the window stands ready for that."""
    for name, route in pages(player).items():
        player.go(routes.Home()).wait(1)
        yield name, partial(player.go, route)
    seated(player, dance_position(CIRCLE, 3))
    yield "home", partial(player.go, routes.Home())
    yield "a peek", partial(seated(player, dance_position(CIRCLE, 6)).session.play, Peek(at=4))
    yield (
        "the curtain",
        seated(player, example("waz-first-rounds").fork(1)).frame.prompt.visible_buttons[0].click,
    )


def stalls(player):
    idle = stall(tuple)
    first, second = ({name: stall(act) for name, act in openings(player)} for _ in range(2))
    target = LONGEST_STALL * full_repaint(player)  # last, or the first table would find its art drawn
    print(f"the longest stall on opening, the first time and the second (target: {target:.0f} ms)")
    print(f"  baseline, doing nothing: {idle:.0f}")
    for name in first:
        print(f"  {name}: {first[name]:.0f}, {second[name]:.0f}")


def main(scale):
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    _application = Application()
    with tempfile.TemporaryDirectory() as folder:
        player = Player.launch(Path(folder), size=(1920, 1080))
        player.names = screens.NAMES
        screens.move_in(player)
        raster_queue().is_deferring = True
        Preloader(player.window)  # as the app does after its first paint
        if scale > 1:
            stalls(player)
        frames(player, scale)
        player.quit()


if __name__ == "__main__":
    main(int(sys.argv[1]))
