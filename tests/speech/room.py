"""A room in which the voice is heard."""

from mdapp.ui.speech.voice import VoiceStatus
from tests.patience import as_long_as


class Room:
    """Hears a voice that ends each sentence only when it is told to."""

    def __init__(self, player, read_aloud=True):
        self.player, self.said = player, []
        self.voice = player.window.services.narrator.voice
        self.voice.start_engine, self.voice.say, self.voice.interrupt = self._start, self._say, lambda: None
        player.window.services.narrator.now = lambda: 0
        player.window.services.preferences.update(read_aloud=read_aloud)
        self.listen()  # to the home page

    def _start(self, language):
        self.voice.status, self.voice.language = VoiceStatus.READY, language
        self.voice.changed.emit()

    def _say(self, sentence, _volume):
        self.voice.is_busy = True
        self.said.append(sentence)

    def listen(self):
        """To all that there is to hear, since the last time."""
        self.player.lay_out()
        for _ in as_long_as(lambda: self.voice.is_busy):
            self.voice.is_busy = False
            self.voice.changed.emit()
        said, self.said = self.said, []
        return said

    def watch(self, seconds=12):
        said = []
        for _ in range(2 * seconds):
            self.player.watch(0.5, 0.1)
            said += self.listen()
        return said
