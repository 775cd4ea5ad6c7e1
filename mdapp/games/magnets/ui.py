"""The parts that make up the user interface of Magnetic Chess."""

from mdapp.games.magnets.table import words
from mdapp.games.magnets.table.ending import ending
from mdapp.games.magnets.table.lesson import LESSON
from mdapp.games.magnets.table.presenter import MagnetPresenter
from mdapp.games.magnets.table.primers import primers
from mdapp.games.magnets.table.puzzles import FitPuzzlePresenter
from mdapp.games.magnets.table.replay import MagnetReplayOverlay
from mdapp.games.magnets.table.retry import without_clock
from mdapp.games.magnets.table.rulebook import rulebook
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.games.magnets.table.setup import MagnetSetup
from mdapp.ui.contract.game_ui import GameUi

UI = GameUi(
    scene=MagnetScene,
    presenter=MagnetPresenter,
    replay_overlay=MagnetReplayOverlay,
    match_for_retry=without_clock,
    setup=MagnetSetup(),
    rulebook=rulebook,
    primers=primers,
    lesson=LESSON,
    final_reveal=ending,
    puzzle_presenters={"fit": FitPuzzlePresenter},
    key_help=words.key_help,
    has_secrets=False,
)
