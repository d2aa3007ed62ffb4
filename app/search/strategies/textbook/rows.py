N = 4
result = [0] * (N + 1)
count = 0


def safe(row: int, col: int) -> bool:
    for r in range(1, row):
        c = result[r]
        if c == col or abs(col - c) == row - r:
            return False  #: conflict
    return True


def dfs(row: int) -> None:
    global count
    if row > N:
        count += 1  #: solution
        return
    for col in range(1, N + 1):
        if safe(row, col):  #: before try
            result[row] = col  # choose  #: place
            dfs(row + 1)  # explore
            #: first + if count:  # one solution is enough
            #: first +     return
            result[row] = 0  # undo  #: backtrack


dfs(1)  #: before start
print(count)
#: first + print(result[1:])
