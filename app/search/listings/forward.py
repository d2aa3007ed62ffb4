N = 4
LINES = range(1, N + 1)
result = [0] * (N + 1)
count = 0
Rows = dict[int, list[int]]


def prune(rows: Rows, col: int, row: int) -> Rows:
    left = {}
    for c in sorted(rows.keys() - {col}):
        gaps = (0, abs(c - col))
        left[c] = [r for r in rows[c] if abs(r - row) not in gaps]
    return left


def solve(rows: Rows) -> None:
    global count
    col = min(rows, key=lambda c: len(rows[c]))
    if not rows[col]:
        return  #: dead_end
    choices = rows[col]  #: choose
    for row in choices:
        result[col] = row  #: place
        if len(rows) == 1:
            count += 1  #: solution
        else:
            left = prune(rows, col, row)  #: prune
            solve(left)
        result[col] = 0  #: backtrack


solve({col: list(LINES) for col in LINES})  #: start
print(count)  #: done
