"""Text as people type and paste it."""

import re
import unicodedata

_LONGEST = 1000  # Python's int() refuses thousands of digits
_WHOLE = re.compile(r"\+?(\d+|\d{1,3}(?:[, _]\d{3}){1,12})")


def tidy(text: str) -> str:
    """Fold letter case and full-width forms; drop invisible characters and the spaces around."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(char for char in plain if unicodedata.category(char) != "Cf").strip().casefold()


def has_raised_digits(text: str) -> bool:
    """Whether the text has a power or a fraction, which `tidy` would spoil: 2³ would become 23."""
    return any(unicodedata.category(char) == "No" for char in text)


def whole_number(text: str) -> int | None:
    """Read `8`, ` 008 `, `８` or `10,741`. None if the text is not a whole number."""
    if len(text) > _LONGEST or has_raised_digits(text):
        return None
    match = _WHOLE.fullmatch(tidy(text))
    return int(re.sub(r"\D", "", match[1])) if match else None
