N = 4
result = [0] * (N + 1)
crosses = [[0] * (N + 1) for _ in result]
count = 0


def mark(col: int, row: int, slope: int, by: int) -> None:
    for c in range(col + 1, N + 1):
        row += slope
        if 1 <= row <= N:
            crosses[c][row] += by


def solve(col: int) -> None:
    global count
    if all(crosses[col][1:]):
        return  #: dead_end
    for row in range(1, N + 1):
        if crosses[col][row] == 0:
            result[col] = row  #: place
            if col == N:
                count += 1  #: solution
            else:
                mark(col, row, 1, 1)  #: mark_main_diagonal
                mark(col, row, -1, 1)  #: mark_anti_diagonal
                mark(col, row, 0, 1)  #: mark_row
                solve(col + 1)
                for slope in (1, -1, 0):
                    mark(col, row, slope, -1)
            result[col] = 0  #: backtrack


solve(1)  #: start
print(count)  #: done
