N = 4
result = [0] * (N + 1)
count = 0


def safe(col: int, row: int) -> bool:
    for r in range(1, row):
        c = result[r]
        if c == col or abs(row - r) == abs(col - c):
            return False  #: conflict
    return True


def dfs(row: int) -> None:
    global count
    if row > N:
        count += 1  #: solution
        return
    for col in range(1, N + 1):
        if safe(col, row):  #: try
            result[row] = col  #: place
            dfs(row + 1)
            result[row] = 0  #: backtrack


dfs(1)  #: start
print(count)  #: done
