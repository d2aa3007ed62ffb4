N = 4
#: given + GIVEN = []
Rows = dict[int, list[int]]  # what each column has left
ALL = {c: [*range(1, N + 1)] for c in range(1, N + 1)}
result = [0] * (N + 1)
count = 0


def prune(rows: Rows, col: int, row: int) -> Rows:
    left = {}
    for c in sorted(rows.keys() - {col}):
        hit = (row, row + c - col, row - c + col)
        left[c] = [r for r in rows[c] if r not in hit]
    return left


def solve(rows: Rows) -> None:
    global count
    col = min(rows, key=lambda c: len(rows[c]))
    if not rows[col]:
        return  # a dead end  #: dead_end
    choices = rows[col]  #: choose
    for row in choices:
        result[col] = row  # choose  #: place
        if len(rows) == 1:
            count += 1  #: solution
        else:
            left = prune(rows, col, row)  #: prune
            solve(left)  # explore
        #: first + if count:  # one solution is enough
        #: first +     return
        result[col] = 0  # undo  #: backtrack


#: given + for col, row in GIVEN:
#: given +     result[col] = row
#: given +     ALL = prune(ALL, col, row)
solve(ALL)  #: before start
print(count)
#: first + print(result[1:])
