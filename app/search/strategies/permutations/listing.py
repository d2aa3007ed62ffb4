N = 4
result = [0] * (N + 1)
count = 0


def safe() -> bool:
    for col in range(1, N + 1):
        for c in range(1, col):
            if abs(result[col] - result[c]) == col - c:
                return False  #: arrange
    return True  #: arrange


def arrange(col: int) -> None:
    global count
    if col > N:
        if safe():  # only a whole board is tested
            count += 1  #: solution
        return
    for row in range(1, N + 1):
        if row not in result:
            result[col] = row  # choose
            arrange(col + 1)  # explore
            result[col] = 0  # undo


arrange(1)  #: before start
print(count)
