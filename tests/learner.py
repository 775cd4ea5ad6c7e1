"""Somebody who follows the owl's arrow, and decides well where there is none."""

from PySide6.QtCore import QPoint, QPointF, Qt

from mdapp.app import routes
from mdapp.games.catalogue import GAMES
from mdapp.games.waz.rules.moves import Guess
from mdapp.ui.contract.lesson import ExploreStep, FreeMoveStep, SayStep
from mdapp.ui.table.targets import AreaTarget
from tests.hands import Keys, Mouse
from tests.solver import Solver

Key = Qt.Key


class Learner:
    def __init__(self, player, game=None):
        """Without a game, the lesson has already begun."""
        self.player = player
        if game:
            player.go(routes.Setup(GAMES[game])).click("Learn to play")
        player.settle()

    @property
    def tutor(self):
        return self.player.mode

    @property
    def step(self):
        return self.tutor.progress.current_step

    @property
    def owl(self):
        return self.tutor.owl_bar.text_label.text()

    @property
    def target(self):
        return self.tutor.arrow.target

    def decide(self, hands):
        """Make the move that the lesson leaves to the learner."""
        assert self.target is None
        move = self.tutor.progress.expected_move
        if "Back" in [button.text() for button in self.player.table.frame.prompt.visible_buttons]:
            hands(self.player).button("Back")
        if isinstance(move, Guess):
            hands(self.player).button("Guess")
        Solver(self.player, hands=hands).make(move)

    @property
    def must_turn(self):
        """True if the stone in the hand has yet to be turned as the lesson wants it."""
        wanted = isinstance(self.step, FreeMoveStep | ExploreStep) and self.step.example.at[2]
        return bool(wanted) and self.player.table.presenter.hand.live_turn.hand.aim.heading == 0

    def steps(self):
        """Stops at each press that the lesson waits for."""
        for _ in range(120):
            self.player.settle()
            if self.step is None:
                return
            yield self.step
        raise AssertionError(f"stuck at: {self.owl}")

    def go_to(self, words):
        for _ in self.steps():
            if words in self.owl:
                return
            self.click()
        raise AssertionError(f"the owl never says {words!r}")

    def finish(self):
        for _ in self.steps():
            self.click()

    def has_won(self):
        match = self.player.match
        return [match.seats[seat].is_person for seat in match.winners] == [True]

    def click(self):
        player = self.player
        if player.curtain.isVisible():
            player.look()
        elif isinstance(self.step, SayStep):
            player.click("Next")
        elif self.tutor.progress.is_learner_deciding:
            self.decide(Mouse)
        elif not isinstance(self.target, AreaTarget):
            player.click(self.target)
        elif self.must_turn:
            player.click("Flip")
        elif isinstance(self.step, ExploreStep):
            player.point_at(self.in_ring(-20))
            player.point_at(self.in_ring())
            player.press(self.in_ring())
            self.wait_for_tremble()
        elif player.table.presenter.hand.live_turn.is_pressed:
            player.release(self.in_ring())
            player.watch(1)
        else:
            self.lay(self.in_ring())

    def type(self):
        player = self.player
        if player.curtain.isVisible():
            player.key(Key.Key_Space)
            player.tab_to("Done")
        elif self.tutor.progress.is_learner_deciding:
            self.decide(Keys)
            return
        elif self.must_turn:
            for _ in range(12):
                player.key(Key.Key_E)
            return
        elif isinstance(self.step, FreeMoveStep | ExploreStep):
            self.steer()
        if isinstance(self.step, ExploreStep):
            player.key_down(Key.Key_Space)
            self.wait_for_tremble()
            player.key_up(Key.Key_Space)
        else:
            player.key(Key.Key_Return)
        player.watch(1)

    def in_ring(self, right=0, down=0):
        """A point of the window, so many millimetres from the middle of the ring."""
        stage = self.player.board
        at = self.target.area.center() + QPointF(right, down) * self.player.table.scene.layout.scale
        return stage.mapTo(self.player.window, stage.mapFromScene(at))

    def lay(self, point):
        self.player.point_at(point + QPoint(60, 0))
        self.player.click(point)
        self.player.watch(1.5, 1 / 30)
        self.player.settle()

    def steer(self):
        x, y, _ = self.step.example.at
        self.player.key(Key.Key_Up)  # into the middle
        for way, keys in ((x, (Key.Key_Left, Key.Key_Right)), (y, (Key.Key_Up, Key.Key_Down))):
            for _ in range(round(abs(way) / 5)):
                self.player.key(keys[way > 0])

    def wait_for_tremble(self):
        self.player.watch(1.5, 1 / 30)
