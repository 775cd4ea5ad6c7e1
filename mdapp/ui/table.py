"""The one controller between a match and its page. A game's own subclass only turns gestures into moves."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from mdapp.core.events import Event, Events, Secret
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.ui import effects
from mdapp.ui.counsel import Counsel
from mdapp.ui.director import Script, Tween
from mdapp.ui.guide import Guide
from mdapp.ui.moods import Mood, quip
from mdapp.ui.panel import Standing
from mdapp.ui.press_guard import BEFORE_A_CHOICE, BEFORE_A_TURN
from mdapp.ui.privacy import Privacy
from mdapp.ui.prompt import Offer
from mdapp.ui.room import Room
from mdapp.ui.scene import TableScene
from mdapp.ui.spots import Spot
from mdapp.ui.table_page import TablePage
from mdapp.ui.text import announce, listed, name_of, say, translate

ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT", bound=TableScene)  # type: ignore[type-arg]


class Table(QObject, Generic[ViewT, SceneT]):
    """Every move takes one way: `play`, the save, the animation, the scene at rest, the next turn."""

    changed = Signal(object)  # save now; carries a move that has begun but is not complete, or `None`
    settled = Signal()
    finished = Signal()
    presented = Signal()  # the prompt has changed, and with it what can be undone or hinted at

    has_secrets = True
    has_undo = True
    thinking_seconds = 0.6  # a computer's move comes no sooner, so that people can follow

    def __init__(self, match: Match[ViewT], room: Room) -> None:
        super().__init__()
        self.match = match
        self.room = room
        self.paused = False
        self.spectating = False  # moves come from outside: nobody is asked for one, or shown a secret
        self.guide: Guide | None = None
        self.scene = self.make_scene()
        self.director = self.scene.director
        self.page = TablePage(say(match.game.title), self.scene)
        self.stage = self.page.stage
        self.privacy = Privacy(self)
        self.counsel = Counsel(self)
        self._cancel: Callable[[], object] | None = None
        self.setParent(self.page)
        self.scene.setParent(self.page)
        self.stage.nudged.connect(self.director.hurry)
        self.stage.cancelled.connect(self._cancelled)
        self.page.left.connect(self.privacy.shield)
        room.preferences.changed.connect(self._follow_settings)
        for seat, card in enumerate(self.page.panel.cards):
            card.handed_over.connect(partial(self.hand_over, seat))
        self._follow_settings()

    # What each game provides. Every `view` here is the whole table's.

    @abstractmethod
    def make_scene(self) -> SceneT: ...

    @abstractmethod
    def invite(self, view: ViewT) -> None:
        """A person is to move: `ask` for it."""

    @abstractmethod
    def standings(self, view: ViewT) -> Sequence[Standing]: ...

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """An open event as a sentence for a screen reader, or nothing."""

    @abstractmethod
    def point_out(self, move: Move) -> str:
        """Show a hinted move with `scene.preview`, and name it."""

    def survey(self, view: ViewT) -> Sequence[Spot]:
        """The board described, for when there is nothing to choose."""
        return ()

    def tips(self) -> str:
        """What a newcomer most needs to know, for the panel."""
        return ""

    def moods(self, event: Event) -> Mapping[int, Mood]:
        return {}

    def perform(self, event: Event) -> Script:
        """Show one open event. Override to wait for a press, or to say what is happening."""
        yield from self.scene.perform(event)

    def confide(self, secret: Secret) -> Script:
        """Tell a person a secret, with `privacy.look`."""
        yield from ()

    def welcome_back(self) -> None:
        """A match that already has moves is on the table again."""
        self.proceed()

    def lots(self) -> Sequence[int]:
        """The seats among which the start was drawn, with the one that it fell on first."""
        return range(len(self.match.seats))

    def set_paused(self, paused: bool) -> None:
        """True during a pause or a dialog, and while another page is shown."""
        self.paused = paused
        self.director.set_paused(paused)
        self._follow_settings()
        if paused:
            self.room.sound.hush()
            self.privacy.shield()
        else:
            self.page.take_keys()

    def close(self) -> None:
        """Stop for good. The scene and this controller go when the page is deleted."""
        self.set_paused(True)
        self.room.thinker.cancel()
        self.room.preferences.changed.disconnect(self._follow_settings)
        self.scene.dismantle()
        self.page.hide()

    # The flow of a game.

    @property
    def view(self) -> ViewT:
        return self.match.view()

    @property
    def mover(self) -> str:
        """The name of the player to move, for a sentence."""
        assert self.match.to_move is not None
        return self.name(self.match.to_move)

    @property
    def awaits_person(self) -> bool:
        return self._person_to_move and not self.is_in_motion

    @property
    def is_in_motion(self) -> bool:
        """True while something is under way that will lead to the next turn by itself."""
        return self.director.is_playing

    @property
    def _person_to_move(self) -> bool:
        return self.match.to_move is not None and self.match.seats[self.match.to_move].is_person

    def name(self, seat: int) -> str:
        return name_of(self.match.seats[seat])

    def begin(self, *, by_lot: bool = False) -> None:
        self.rest()
        if self.match.history and not self.match.is_over:
            # A look that was paid for is not lost by quitting before it.
            self.director.play(self._confide_all(self.match.history[-1].events), self.welcome_back)
        elif by_lot and len(lots := self.lots()) > 1:
            self.tell(translate("Table", "Who starts? The lot decides."))
            self.director.play(effects.toss_coin(self.scene, lots, lots[0]), self.proceed)
        else:
            self.proceed()

    def play(self, move: Move, show: Callable[[Events], Script] | None = None) -> None:
        """Make a legal move, save it, and only then show it: by its events, or as `show` does."""
        if self.guide and self._person_to_move and not self.guide.allows(move):
            self.restart_turn()
            return
        events = self.match.play(move)
        self.changed.emit(None)
        self.room.thinker.cancel()
        self.tell(self.page.prompt.sentence.text())
        self.director.play(chain(self.privacy.end(), (show or self.perform_all)(events)), self.proceed)
        self.presented.emit()

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        """Do something unasked, such as a forced move, after a beat."""
        self.director.play(iter([Tween(seconds)]), then)

    def given_move(self) -> Move | None:
        """The move that is due if nobody has to choose it: chance's, or a lesson's."""
        return (self.guide and self.guide.scripted_move()) or self.match.chance(self.room.dice)

    def play_chance(self) -> None:
        """Roll or deal."""
        move = self.given_move()
        assert move is not None
        self.play(move)

    def perform_all(self, events: Events) -> Script:
        for event in events:
            if isinstance(event, Secret):
                yield from self._confide_all((event,))
            else:
                yield from self.perform(event)
                self.report(event)

    def report(self, event: Event) -> None:
        """Speak an event that has just been shown, and let the computer players react to it."""
        announce(self.stage, self.narrate(event))
        for seat, mood in self.moods(event).items():
            if not self.match.seats[seat].is_person:
                self.page.panel.cards[seat].quip(quip(mood, len(self.match.history) // 2 + seat))

    def rest(self) -> None:
        """Show the match as it stands, and ask nobody for anything."""
        self.scene.show(self.view)
        self.page.panel.show_standings(self.match.seats, self.standings(self.view), self.match.to_move)
        is_played = (
            not self.spectating and not self.guide and any(seat.is_person for seat in self.match.seats)
        )
        self.page.panel.show_tips(self.tips() if is_played else "")

    def proceed(self) -> None:
        """Come to rest and go on to whoever is next."""
        self.rest()
        if self.spectating or (self.guide and self.guide.takes_over()):
            pass
        elif (seat := self.match.to_move) is None:
            self.ask(self.verdict(), self.survey(self.view))
            self.finished.emit()
        elif level := self.match.seats[seat].bot:
            self.counsel.think(seat, level)
        else:
            self.invite(self.view)
            if len(self.stage.choices) > 1:
                is_new_turn = self.match.history and self.match.history[-1].seat != seat
                self.room.presses.await_quiet(BEFORE_A_TURN if is_new_turn else BEFORE_A_CHOICE)
        self.settled.emit()

    def pose(self) -> None:
        """Stand still as the whole table sees the match, for a picture."""
        self.set_paused(True)
        if self.match.is_over or self.awaits_person:
            self.proceed()
        else:
            self.rest()
            self.counsel.tell_thinking()

    def places(self) -> list[int]:
        """Each seat's place, from 1; seats that are level share one."""
        standings = enumerate(self.standings(self.view))
        merits = [(seat in self.match.winners, standing.progress) for seat, standing in standings]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def verdict(self) -> str:
        """Who has won, in a sentence."""
        names = [self.name(seat) for seat in self.match.winners]
        if len(names) == 1:
            return translate("Table", "{name} wins!").format(name=names[0])
        return translate("Table", "{names} share the win!").format(names=listed(names))

    def ask(
        self,
        sentence: str,
        spots: Sequence[Spot] = (),
        offers: Sequence[Offer] = (),
        *,
        cancel: Callable[[], object] | None = None,
        focus: Spot | None = None,
    ) -> None:
        """Say who is to do what, and offer the ways to do it. Escape calls `cancel`."""
        self._cancel = cancel
        self.page.present(sentence, spots, offers, focus)
        self.presented.emit()

    def tell(self, sentence: str) -> None:
        """Say what is going on, with nothing to choose."""
        self.ask(sentence)

    def restart_turn(self) -> None:
        """Drop whatever was being chosen or thought about, and ask again."""
        self.director.stop()
        self.room.thinker.cancel()
        parting = self.privacy.end()
        self.stage.offer(())
        self.rest()
        self.director.play(parting, self.proceed)

    def undo(self) -> None:
        if self.match.can_undo:
            self.director.finish()  # so that the animation clears up after itself
        if self.match.can_undo:
            self.match.undo()
            self.changed.emit(None)
            self.restart_turn()

    def hand_over(self, seat: int, level: Level | None) -> None:
        if self.spectating or self.match.is_over:
            return
        thinking = self.room.thinker.is_busy
        self.match.hand_over(seat, level)
        self.scene.seats = self.match.seats
        self.changed.emit(None)
        if thinking or not self.is_in_motion:
            self.restart_turn()

    def _confide_all(self, events: Events) -> Script:
        for event in events:
            if isinstance(event, Secret) and self.match.seats[event.seat].is_person and not self.spectating:
                yield from self.confide(event)

    def _cancelled(self) -> None:
        (self._cancel or self.director.hurry)()

    def _follow_settings(self) -> None:
        settings = self.room.settings
        self.director.pace.speed = settings.speed
        self.director.pace.reduced_motion = settings.reduced_motion
        self.page.set_lively(not settings.reduced_motion and not self.paused)
        self.stage.set_high_contrast(settings.high_contrast)
