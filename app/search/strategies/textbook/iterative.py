N = 4
result = [0] * (N + 1)
count = 0


def safe(col: int, row: int) -> bool:
    for c in range(1, col):
        r = result[c]
        if r == row or abs(row - r) == col - c:
            return False  #: conflict
    return True


col = 1  #: start
while col > 0:
    result[col] += 1  # choose
    if result[col] > N:
        result[col] = 0  # undo
        col -= 1  #: backtrack
    elif safe(col, result[col]):  #: before try
        col += 1  # explore  #: place
        if col > N:
            count += 1  #: solution
            #: first = break  # one solution is enough
            col -= 1  #: backtrack
print(count)
#: first + print(result[1:])
