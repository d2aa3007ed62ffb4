"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_BOM = "\ufeff"  # without it Excel reads UTF-8 in the system's code page
_MONTHS = "january february march april may june july august september october november december"
# A spreadsheet reads a month's name in full, or cut to three letters or more.
_MONTH = "|".join(month[:end] for month in _MONTHS.split() for end in range(3, len(month) + 1))
# Words that a spreadsheet would turn into a truth value or a date, such as "May 5".
_NOT_TEXT = re.compile(rf"true|false|({_MONTH})\W*\d[\d\W]*", re.IGNORECASE)


def spreadsheet(rows: Iterable[Sequence[object]]) -> str:
    """The text of the file. What users wrote must have been through `as_text`."""
    text = io.StringIO()
    plain, quoted = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        # LibreOffice also splits at a semicolon that is not in quotes.
        (quoted if ";" in str(row) else plain).writerow(row)
    return _BOM + text.getvalue()


def as_text(name: str) -> str:
    """With an apostrophe first, if a spreadsheet might take it for a formula, number or date."""
    is_plain = not name or (name[0].isalpha() and not _NOT_TEXT.fullmatch(name))
    # Where the list separator is a semicolon, what follows one would start a cell of its own.
    return re.sub(r";(?=[\s\"]*[-+=@])", ";'", name if is_plain else f"'{name}")
