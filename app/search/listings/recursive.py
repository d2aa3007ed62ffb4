N = 4
result = [0] * (N + 1)
count = 0


def safe(col: int, row: int) -> bool:
    for c in range(1, col):
        r = result[c]
        if r == row or abs(col - c) == abs(row - r):
            return False  #: conflict
    return True


def solve(col: int) -> None:
    global count
    if col > N:
        count += 1  #: solution
        return
    for row in range(1, N + 1):
        if safe(col, row):  #: try
            result[col] = row  #: place
            solve(col + 1)
            result[col] = 0  #: backtrack


solve(1)  #: start
print(count)  #: done
