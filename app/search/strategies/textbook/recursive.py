N = 4
result = [0] * (N + 1)
count = 0


def safe(col: int, row: int) -> bool:
    for c in range(1, col):
        r = result[c]
        if r == row or abs(row - r) == col - c:
            return False  #: conflict
    return True


def solve(col: int) -> None:
    global count
    if col > N:
        count += 1  #: solution
        return
    for row in range(1, N + 1):
        if safe(col, row):  #: before try
            result[col] = row  # choose  #: place
            solve(col + 1)  # explore
            #: first + if count:  # one solution is enough
            #: first +     return
            result[col] = 0  # undo  #: backtrack


solve(1)  #: before start
print(count)
#: first + print(result[1:])
