"""The version, which stands once, in `pyproject.toml`."""


def version() -> str:
    # Slow to import, and seldom needed.
    from importlib import metadata

    return metadata.version("mdapp")
