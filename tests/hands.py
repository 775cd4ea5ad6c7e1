"""Two ways to do the same things at a table: by the mouse alone, and by keys alone."""

from PySide6.QtCore import Qt

Key = Qt.Key


class Mouse:
    def __init__(self, player):
        self.player = player

    def button(self, text):
        self.player.click(text)

    def spot(self, start):
        self.player.click(self.player.spot(start))

    def look(self):
        self.player.look()


class Keys(Mouse):
    def button(self, text):
        self.player.tab_to(text)
        self.player.key(Key.Key_Return)

    def spot(self, start):
        wanted = self.player.spot(start).name
        for _ in range(len(self.player.board.selectable_spots) + 1):
            if (
                self.player.board.is_using_keys
                and self.player.window.focusWidget().accessibleName() == wanted
            ):
                break
            self.player.key(Key.Key_Right)
        self.player.key(Key.Key_Return)

    def look(self):
        self.player.key(Key.Key_Space)
        self.button("Done")
