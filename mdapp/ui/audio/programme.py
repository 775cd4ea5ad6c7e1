"""What should be playing, which the window's thread says and the jukebox's follows."""

import threading
from dataclasses import dataclass, field


@dataclass
class Programme:
    loop: str = ""
    once: str = ""  # comes before the loop
    volume: float = 0
    is_closed: bool = False
    changed: threading.Event = field(default_factory=threading.Event)

    @property
    def piece(self) -> str:
        return self.once or self.loop

    def change(self, **changes: object) -> None:
        vars(self).update(changes)
        self.changed.set()
