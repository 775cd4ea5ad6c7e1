"""The questions of the settings, each a picture under its words."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout

from mdapp.app.widgets.option_form import LeverRow, QuestionRow, SliderRow
from mdapp.core.questions import Answers
from mdapp.games.catalogue import GAMES
from mdapp.ui.contract.setup import Choice
from mdapp.ui.widgets.controls import Lever, NotchedSlider
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.shelf import ShelfLever, ShelfSlider

DUSK, GLADE, WORKSHOP, CELLAR = "scenery/dusk", "scenery/glade", "scenery/workshop", "scenery/cellar"
SLIDER_STRETCH, LEVER_STRETCH = 5, 4

_RUNNERS = "workshop/snail", "workshop/hedgehog", "workshop/hare", "dance/witch_flying"
_CAULDRON_MOODS = "", "_bubbling_1", "_bubbling_3", "_waiting", "_roaring"
# For each setting, its scenery and the things that show its answers.
_PICTURES: dict[str, tuple[str, Sequence[str]]] = {
    "speed": (DUSK, _RUNNERS),
    "computers_wait": (CELLAR, ["workshop/owl_rolling", "workshop/owl_waiting"]),
    "reveal_seconds": (WORKSHOP, [f"workshop/candle_{index}" for index in range(5)]),
    "reduced_motion": (GLADE, ["workshop/cat_leaping", "workshop/cat_asleep"]),
    "volume": (CELLAR, ["workshop/bell"]),
    "music_volume": (WORKSHOP, [f"workshop/potion_{index}" for index in range(6)]),
    "voice_volume": (GLADE, ["workshop/toad"]),
    "muted": (CELLAR, ["workshop/bell_ringing", "workshop/bell_muffled"]),
    "music": (WORKSHOP, ["workshop/gramophone", "workshop/gramophone_playing"]),
    "read_aloud": (DUSK, ["workshop/owl_asleep", "workshop/owl_reading"]),
    "text_scale": (CELLAR, ["workshop/primer"]),
    "high_contrast": (GLADE, ["workshop/lantern", "workshop/lantern_lit"]),
    "press_twice": (WORKSHOP, ["workshop/chest", "workshop/chest_open"]),
    "reader_pace": (DUSK, ["workshop/cat_asleep", *_RUNNERS]),
    "rumble": (CELLAR, [f"waz/cauldron{mood}" for mood in _CAULDRON_MOODS]),
    "swap_buttons": (GLADE, ["workshop/buttons", "workshop/buttons_swapped"]),
    "stick_speed": (DUSK, _RUNNERS),
    "swap_sticks": (WORKSHOP, ["workshop/sticks", "workshop/sticks_swapped"]),
}


def _picture_for(key: str) -> tuple[str, Sequence[str]]:
    switches = {
        switch.key: (CELLAR if switch.is_sound else WORKSHOP, switch.pictures)
        for game in GAMES.values()
        for switch in game.switches
    }
    return (_PICTURES | switches)[key]


class PictureRow(QuestionRow):
    """A question whose control is a picture, which takes all the room that the words leave."""

    def __init__(self, choice: Choice) -> None:
        super().__init__(choice)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def build_label(self) -> Label:
        return Heading(role="name")

    def arrange(self, words: QLayout, control: Lever | NotchedSlider) -> QLayout:
        picture = column(words, control, spacing=0)
        picture.setStretch(1, 1)
        return picture


class PictureLeverRow(PictureRow, LeverRow):
    def build_lever(self) -> Lever:
        return ShelfLever(*_picture_for(self.choice.key))


class PictureSliderRow(PictureRow, SliderRow):
    def build_slider(self) -> NotchedSlider:
        return ShelfSlider(*_picture_for(self.choice.key), [text for text, _ in self.choice.answers])

    def show_reading(self, text: str) -> None:
        """Leave it to the shelf, which has the answers written on it."""


class SettingsForm:
    """The rows of one spread, which lie on both of its pages."""

    def __init__(self, on_answered: Callable[[str, object], None]) -> None:
        self.rows: dict[str, QuestionRow] = {}
        self._on_answered = on_answered

    def add_rows(self, page: QBoxLayout, choices: Sequence[Choice]) -> None:
        for choice in choices:
            question = (PictureSliderRow if choice.answers else PictureLeverRow)(choice)
            question.answered.connect(self._on_answered)
            page.addWidget(question, SLIDER_STRETCH if choice.answers else LEVER_STRETCH)
            self.rows[choice.key] = question

    def show_answers(self, choices: Sequence[Choice], answers: Answers) -> None:
        for choice in choices:
            self.rows[choice.key].ask(choice, answers)
