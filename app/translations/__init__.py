"""Every sentence of the product, one TOML file a language. The browser fills most of them in."""

import tomllib
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
DEFAULT = "en"
LANGUAGES = sorted(path.stem for path in _FOLDER.glob("*.toml"))


@cache
def catalog(lang: str) -> dict[str, str]:
    """Sentences by `section.key`."""
    sections = tomllib.loads((_FOLDER / f"{lang}.toml").read_text(encoding="utf-8"))
    return {f"{name}.{key}": text for name, part in sections.items() for key, text in part.items()}


def sentence(lang: str, key: str, /, **values: object) -> str:
    return catalog(lang)[key].format(**values)
