"""A table with a row for each N, whose columns may have any meaning."""

import re

from .puzzle import LARGEST_COUNTED, solution_count

_ROW = re.compile(
    r"^[ \t|]*(\d{1,2})((?:[ \t,;:|=>-]+\d[\d.,e-]{0,20}[a-zμ]{0,3}){1,6})[ \t|]*$", re.M
)
_CELL = re.compile(r"\d+(?:,\d{3}|\.\d+)*")
_FEWEST_ROWS = 4


def with_table_in_words(text: str) -> str:
    """Says in words what a table's rows do, if one column has the right count in every row.

    Any other table is left as it is, because nothing tells which column was meant as the count.
    """
    rows = [] if len(text) > 10_000 else _ROW.findall(text)
    sizes = [int(size) for size, _ in rows]
    if len(rows) < _FEWEST_ROWS or sizes != [*range(max(sizes[0], 1), sizes[-1] + 1)]:
        return text
    if sizes[-1] > LARGEST_COUNTED:
        return text
    counts = {size: str(solution_count(size)) for size in sizes}
    cells = [[cell.replace(",", "") for cell in _CELL.findall(rest)] for _, rest in rows]
    if tuple(counts.values()) not in zip(*cells, strict=False):
        return text
    return _ROW.sub(lambda row: f"n = {row[1]}: {counts[int(row[1])]} solutions", text)
