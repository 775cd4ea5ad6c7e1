"""Somebody at a puzzle's table, who makes given moves by the mouse or by keys."""

from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.games.dance.puzzles.follow import MaskWitches, PickWitches
from mdapp.games.dance.rules.moves import MoveWitch, Takeoff
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.games.waz.table import words
from mdapp.journey import puzzle_bank
from tests.games.magnets.table import lay_by_mouse, roll_wheel
from tests.hands import Keys, Mouse
from tests.patience import as_long_as
from tests.travel import travelled

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


class Solver:
    def __init__(self, player, stop=None, hands=Mouse):
        """Without a stop, the puzzle is open already."""
        self.player, self.hands = player, hands(player)
        self.journey = JourneyController(player.window.services)
        if stop:
            solver = travelled(player, ()).current_player
            player.go(routes.Journey()).go(routes.Solve(puzzle_bank.journey_puzzles_by_id()[stop], solver))
        if isinstance(player.window.navigator.top_sheet_route, routes.Primer):
            player.hesitate()
            self.hands.button("Got it")
        player.settle()

    @property
    def owl(self):
        return self.player.mode.owl_bar.text_label.text()

    def stars(self, stop):
        return self.journey.player_progress(self.journey.current_player).stars_at(stop)

    def best_move(self):
        return self.player.mode.puzzle.best_move(self.player.match)

    def play(self, choose=None):
        """To the end of the attempt."""
        for _ in as_long_as(lambda: self.player.settle().mode.result is None):
            if self.player.session.awaits_person and not self.player.window.services.worker.is_busy:
                self.make((choose or self.best_move)())
        return self.player.mode.result

    def make(self, move):
        hands = self.hands
        match move:
            case MaskWitches():
                hands.button("Fast dance" if move.is_fast else "Ready")
            case PickWitches(spaces=spaces):
                for space in spaces:
                    hands.spot(f"Space {space + 1},")
                hands.button("Masks off!")
            case MoveWitch(space=space) | Takeoff(space=space):
                has_two_ways = "can take off" in self.player.spot(f"Space {space + 1},").name
                hands.spot(f"Space {space + 1},")
                if has_two_ways:
                    hands.button("Move on" if isinstance(move, MoveWitch) else "Take off")
            case Guess(witches=witches):
                for witch in witches:
                    hands.spot(words.witch_name(witch))
                hands.button("That's my guess")
            case PlayCard(card=card):
                hands.spot(f"Card {card}.")
            case Ask(witch=witch):
                hands.spot(words.witch_name(witch))
            case Place(at=at):
                self._lay(*at)

    def _lay(self, x, y, heading, size=1):
        player = self.player
        if size != player.mode.presenter.hand.live_turn.hand.magnet.size:
            self.hands.button("Use the giant" if size > 1 else "Use a small one")
        if hasattr(self.hands, "lay"):
            self.hands.lay(x, y, heading)
            player.settle()
            return
        for _ in range(round(heading / 30)):
            if isinstance(self.hands, Keys):
                player.key(Key.Key_E)
                player.key(Key.Key_E)
            else:
                roll_wheel(player, 2)
        if not isinstance(self.hands, Keys):
            lay_by_mouse(player, x, y)
            return
        player.key(Key.Key_Up)  # into the middle
        for way, keys in ((x, (Key.Key_Left, Key.Key_Right)), (y, (Key.Key_Up, Key.Key_Down))):
            coarse, fine = divmod(round(abs(way)), 5)
            for modifier in [Qt.KeyboardModifier.NoModifier] * coarse + [SHIFT] * fine:
                player.key(keys[way > 0], modifier)
        player.key(Key.Key_Return)
        player.settle()
