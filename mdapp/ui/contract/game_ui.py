"""What a game brings to the window. mypy checks that its parts fit each other and its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from mdapp.core.match import Match
from mdapp.core.seats import Seats
from mdapp.ui.contract.lesson import Lesson
from mdapp.ui.contract.presenter import Presenter
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.contract.setup import Setup
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.table.context import PresenterContext

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
SceneT = TypeVar("SceneT", bound=TableScene[Any])


@dataclass(frozen=True, kw_only=True)
class GameUi(Generic[StateT, ViewT, SceneT]):
    """Everything that a game supplies to the window: its scene, presenter, set-up, rulebook and lesson."""

    scene: Callable[[Seats, Services, ViewT], SceneT]
    presenter: Callable[[PresenterContext[ViewT], SceneT], Presenter[ViewT, SceneT]]
    replay_overlay: Callable[[Match[StateT, ViewT], SceneT], ReplayOverlay[StateT, ViewT, SceneT]]
    setup: Setup[Any]
    # Of the game in hand, or else of every way to play.
    rulebook: Callable[[ViewT | None], Sequence[RuleSection]]
    lesson: Lesson
    # A finished match before its first move, to be played again with whatever it can show of its secrets.
    match_for_replay: Callable[[Match[StateT, ViewT]], Match[StateT, ViewT]] = lambda match: match.fork(0)
    # The same for trying a move again, which shows what its player had seen and nothing more.
    match_for_retry: Callable[[Match[StateT, ViewT]], Match[StateT, ViewT]] = lambda match: match.fork(0)
    # For that too, if the usual presenter would make a move for the player.
    retry_presenter: Callable[[PresenterContext[ViewT], SceneT], Presenter[ViewT, SceneT]] | None = None
    # Turns up the last secrets of a finished match, on its scene at rest.
    final_reveal: Callable[[Match[StateT, ViewT], SceneT], Script] = lambda _match, _scene: iter(())
    # By kind of puzzle, the presenter that takes the usual one's place. It is given the puzzle too.
    puzzle_presenters: Mapping[
        str, Callable[[PresenterContext[ViewT], SceneT, Any], Presenter[ViewT, SceneT]]
    ] = field(default_factory=dict)
    primers: Callable[[], Mapping[str, RuleSection]] = dict  # by topic, what its puzzles need to be known
    key_help: Callable[[], Sequence[tuple[str, str]]] = tuple  # the game's own keys, and what each does
    fast_forward_speed: float = 1  # times the usual, for a game that offers it
    has_secrets: bool = True


AnyGameUi = GameUi[object, object, TableScene[object]]  # of any game, as the catalogue hands it out
AnyPresenter = Presenter[object, TableScene[object]]
