"""What a table is being used for, which no game knows."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.app import routes
from mdapp.app.actions import ActionHandlers
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.core.match import Match
from mdapp.core.phases import SessionListener
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.games.catalogue import load_game_ui
from mdapp.storage.records import format_record
from mdapp.ui.contract.game_ui import AnyGameUi
from mdapp.ui.controller.controller import TableController
from mdapp.ui.i18n.text import translate
from mdapp.ui.table.prompt import PromptAction

PREVIEW_SECONDS = 1.6


class Mode(QObject, SessionListener):
    """The base of live play, lessons, puzzles and replays. It is its session's `ModeDelegate`."""

    requested = Signal(object)  # a `routes.Request`

    is_interactive = True
    has_own_help = False  # in the place of the Hint button
    way_back: Phrase | None = None  # the words on the pause menu's button to the page before
    pause_note: Phrase | None = None

    def __init__(self, services: AppServices, match: Match, ui: AnyGameUi | None = None) -> None:
        super().__init__()
        self.services, self.match = services, match
        self.ui = ui or load_game_ui(match.game)
        self.controller = TableController(match, self.ui, services, self)
        self.session, self.presenter = self.controller.session, self.controller.presenter
        self.frame = self.controller.frame
        self.session.listeners.append(self)

    @property
    @abstractmethod
    def route(self) -> routes.PageRoute: ...

    def link(self, request: routes.Request) -> Callable[[], None]:
        """Return a function that navigates to this route."""
        return partial(self.requested.emit, request)

    def link_button(self, text: str, request: routes.Request, *, primary: bool = False) -> PromptAction:
        """Return a button for the prompt that navigates to this route."""
        return PromptAction(text, self.link(request), primary=primary)

    def demonstrate(self, move: Move) -> None:
        """Point at a person's move for a moment, and then make it for them."""
        arrow = self.controller.arrow

        def play() -> None:
            arrow.point_at_first([])
            self.session.play(move)

        self.presenter.preview_hint(move)
        #: Said just before a move is shown.
        self.controller.table.ask(translate("Replay", "Watch!"))
        arrow.point_at_first(self.presenter.hint_arrow_targets(move), takes_focus=False)
        self.session.call_later(PREVIEW_SECONDS, play)

    def begin(self) -> None:
        self.session.begin()

    def intercept_next_turn(self) -> bool:
        return False

    def scripted_move(self) -> Move | None:
        return None

    def accepts_move(self, move: Move) -> bool:
        return True

    def save(self) -> None:
        pass

    def record_results(self) -> None:
        pass

    def adjust_action_handlers(self, usual: ActionHandlers) -> dict[str, Callable[[], object]]:
        """Return the page's action handlers, with any that this mode adds or removes."""
        return dict(usual)

    def pause_text(self) -> str:
        """Return what the pause menu says of this game, above `pause_note`."""
        return ""

    def record_as_bytes(self) -> bytes:
        """Return the game as the content of a file."""
        return format_record(self.match)

    def export(self, then: Callable[[], object] = tuple) -> None:
        """Ask for a file name, and save a copy of the game there."""
        dialogs.export_game(
            self.frame.window(), self.services.preferences, self.match.game, self.record_as_bytes, then
        )

    def can_leave(self) -> bool:
        return True

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        then()

    def leave(self) -> None:
        """Close the session, as the table is about to be deleted."""
        self.session.close()
