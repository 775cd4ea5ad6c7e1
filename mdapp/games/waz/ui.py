"""The user interface parts of Waz Baraz, bundled for loading on demand."""

from mdapp.games.waz.table.ending import ending
from mdapp.games.waz.table.lesson import LESSON
from mdapp.games.waz.table.notebook_rules import with_notebook, without_notebook
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.games.waz.table.primers import primers
from mdapp.games.waz.table.puzzles import GuessPuzzlePresenter, NarrowDownPresenter, WhisperPuzzlePresenter
from mdapp.games.waz.table.replay import WazReplayOverlay
from mdapp.games.waz.table.retry import WazRetryPresenter
from mdapp.games.waz.table.rulebook import rulebook
from mdapp.games.waz.table.scene import WazScene
from mdapp.games.waz.table.setup import WazSetup
from mdapp.ui.contract.game_ui import GameUi

UI = GameUi(
    scene=WazScene,
    presenter=WazPresenter,
    replay_overlay=WazReplayOverlay,
    match_for_replay=without_notebook,
    match_for_retry=with_notebook,
    retry_presenter=WazRetryPresenter,
    setup=WazSetup(),
    rulebook=rulebook,
    primers=primers,
    lesson=LESSON,
    final_reveal=ending,
    puzzle_presenters={
        "name": GuessPuzzlePresenter,
        "count": GuessPuzzlePresenter,
        "whisper": WhisperPuzzlePresenter,
        "corner": NarrowDownPresenter,
    },
    fast_forward_speed=5,
)
