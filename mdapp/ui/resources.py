"""Where the art, fonts, sounds and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel and a frozen build carry them inside the package; a checkout has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
