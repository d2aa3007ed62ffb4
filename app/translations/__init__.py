"""Every sentence of the product: a folder for each language, and in it a file for each topic.

To add a language, copy `en` to the new language's code and translate the right-hand sides.
`{name}` is filled in with a value. `{count|one|many}` becomes the first word if count is 1.
The browser fills most sentences in, by the same rule as `sentence` here.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
_BLANK = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")
DEFAULT = "en"
LANGUAGES = sorted({path.parent.name for path in _FOLDER.glob("*/*.toml")})


@cache
def catalog(lang: str) -> dict[str, str]:
    """Sentences by `section.key`. A section may go on in several files."""
    return {
        f"{name}.{key}": text
        for path in sorted((_FOLDER / lang).glob("*.toml"))
        for name, section in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, text in section.items()
    }


def sentence(lang: str, key: str, /, **values: object) -> str:
    def fill(blank: re.Match[str]) -> str:
        name, one, many = blank.groups()
        if one is None:
            return _written(values[name])
        return one if values[name] == 1 else many

    return _BLANK.sub(fill, catalog(lang)[key])


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(str, value))}]"
    return f"{value:,}".replace("-", "−") if isinstance(value, int | float) else str(value)
