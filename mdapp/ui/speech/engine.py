"""The system's voices. These run in a process of their own, since a voice can block or crash its host."""

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend, Context

# By name, or a screen reader that is running would be taken first.
_OWN = {"win32": ("ONE_CORE", "SAPI"), "darwin": ("AV_SPEECH",)}.get(sys.platform)
_BACKENDS = _OWN or ("SPEECH_DISPATCHER",)
_chosen: "list[Backend]" = []


def prepare(language: str) -> bool:
    """False if there is no voice for it."""
    import prism

    _chosen.clear()
    for name in _BACKENDS:
        try:
            backend = _context().create(prism.BackendId[name])
            if _take_voice(backend, language):
                _chosen.append(backend)
                return True
        except (prism.PrismError, ValueError):
            continue
    return False


def has_backend() -> bool:
    """True if the library knows this system's voices, whether or not there are any."""
    import prism

    return any(_context().exists(prism.BackendId[name]) for name in _BACKENDS)


def speak(words: str, volume: float) -> None:
    [backend] = _chosen
    if backend.features.supports_set_volume:
        backend.volume = volume
    backend.speak(words)


def is_speaking() -> bool | None:
    """`None` if the voice cannot tell. speech-dispatcher claims to, and cannot."""
    [backend] = _chosen
    return backend.speaking if _OWN and backend.features.supports_is_speaking else None


def stop() -> None:
    _chosen[0].stop()


@cache
def _context() -> "Context":
    import prism

    return prism.Context()


def _take_voice(backend: "Backend", language: str) -> bool:
    """The one that the user has set if it suits, and else the one with the plainest name."""
    tags = [backend.get_voice_language(n).lower().replace("_", "-") for n in range(backend.voices_count)]
    suitable = [n for n, tag in enumerate(tags) if tag.split("-")[0] == language]
    if suitable and not (_OWN and backend.voice in suitable):
        usual = (language, f"{language}-{language}", "en-gb")
        backend.voice = min(suitable, key=lambda n: ("+" in backend.get_voice_name(n), tags[n] not in usual))
    return bool(suitable)
