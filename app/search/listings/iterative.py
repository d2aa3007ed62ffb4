N = 4
result = [0] * (N + 1)
count = 0


def safe(col: int, row: int) -> bool:
    for c in range(1, col):
        r = result[c]
        if r == row or abs(col - c) == abs(row - r):
            return False  #: conflict
    return True


col = 1  #: start
while col > 0:
    result[col] += 1
    if result[col] > N:
        result[col] = 0
        col -= 1  #: backtrack
    elif safe(col, result[col]):  #: try
        col += 1  #: place
        if col > N:
            count += 1  #: solution
            col -= 1  #: backtrack_after_solution
print(count)  #: done
