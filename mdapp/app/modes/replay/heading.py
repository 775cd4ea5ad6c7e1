"""The line that heads the scroll's sentence in a replay."""

from mdapp.ui.style import theme
from mdapp.ui.table.prompt import Prompt
from mdapp.ui.widgets.label import Label


class ScrollHeading(Label):
    """A title on the scroll. The sentence is small while there is one, so that the scroll stays as low."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(role="name", centred=True)
        self._sentence = prompt.sentence
        prompt.add_speaker(self)

    def restyle(self) -> None:
        super().restyle()
        self.setForegroundRole(theme.ACCENT_ROLE)

    def show_title(self, title: str) -> None:
        self.setText(title)
        self._sentence.is_aside = bool(title)
        self._sentence.choose_size()
        self._sentence.updateGeometry()
        self.setVisible(bool(title))
