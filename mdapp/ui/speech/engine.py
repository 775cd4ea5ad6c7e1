"""The system's text-to-speech. It runs in a process of its own, since a voice can block or crash it."""

import atexit
from functools import cache
from typing import TYPE_CHECKING

from mdapp.system import System

if TYPE_CHECKING:
    from prism import Backend, Context

POLL_SECONDS = 0.05
_chosen: list[tuple[System, "Backend"]] = []  # by `select_voice`, for the jobs that follow it


def select_voice(system: System, language: str) -> bool:
    """Choose a voice for the language. False if there is none."""
    import prism

    # By name, or a screen reader that is running would be taken first.
    for name in system.voice_backends:
        try:
            backend = _prism_context().create(prism.BackendId[name])
            if _set_best_voice(system, backend, language):
                _chosen.append((system, backend))
                atexit.register(stop)  # speech-dispatcher would talk on after the app has gone
                return True
        except (prism.PrismError, ValueError):
            continue
    return False


def has_backend(system: System) -> bool:
    """True if the library knows this system's voices, whether or not there are any."""
    import prism

    return any(_prism_context().exists(prism.BackendId[name]) for name in system.voice_backends)


def speak(words: str, volume: float) -> None:
    _, backend = _chosen[0]
    if backend.features.supports_set_volume:
        backend.volume = volume
    backend.speak(words)


def poll() -> bool | None:
    """Let the voice work for a moment. Return whether it is speaking, or `None` if it cannot tell."""
    system, backend = _chosen[0]
    system.run_voice_loop(POLL_SECONDS)
    can_tell = system.voice_reports_end and backend.features.supports_is_speaking
    return backend.speaking if can_tell else None


def stop() -> None:
    _, backend = _chosen[0]
    backend.stop()
    if poll() is None:  # the sentence may have been waiting behind one that overran its estimate
        backend.stop()


@cache
def _prism_context() -> "Context":
    import prism

    return prism.Context()


def _set_best_voice(system: System, backend: "Backend", language: str) -> bool:
    """Choose a preferred voice for a code such as `pt_BR`, of the default's region or else that one."""
    wanted = language.lower().replace("_", "-")
    language = wanted.split("-")[0]
    tags = [backend.get_voice_language(n).lower().replace("_", "-") for n in range(backend.voices_count)]
    tags = ["zh-cn" if tag == "cmn" else tag for tag in tags]  # eSpeak's name for Mandarin
    suitable = [n for n, tag in enumerate(tags) if tag.split("-")[0] == language]
    if not suitable:
        return False
    default = backend.voice if system.voice_has_default else None

    def merit(n: int) -> tuple[bool, ...]:
        is_good = system.is_preferred_voice(backend.get_voice_name(n), is_default=n == default)
        return (
            is_good,
            default is not None and tags[n] == tags[default],
            tags[n] == wanted,
            tags[n] == language,
        )

    backend.voice = max(suitable, key=merit)
    return True
