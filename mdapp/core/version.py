"""The app's version, which is written only in `pyproject.toml`."""


def version() -> str:
    # Slow to import, and seldom needed.
    from importlib import metadata

    return metadata.version("mdapp")
