N = 4
#: given + GIVEN = []
#: given + EMPTY = []
result = [0] * (N + 1)
crosses = [[0] * (N + 1) for _ in result]
count = 0


def mark(col: int, row: int, slope: int, by: int) -> None:
    for c in range(col + 1, N + 1):
        row += slope
        if 1 <= row <= N:
            crosses[row][c] += by


def solve(col: int) -> None:
    global count
    if all(line[col] for line in crosses[1:]):
        return  # a dead end  #: dead_end
    for row in range(1, N + 1):
        if crosses[row][col] == 0:
            result[col] = row  # choose  #: place
            #: given = if col == EMPTY[-1]:
            if col == N:
                count += 1  #: solution
                #: first + return
            else:
                mark(col, row, 1, 1)  #: mark_main_diagonal
                mark(col, row, -1, 1)  #: mark_anti_diagonal
                mark(col, row, 0, 1)  #: mark_row
                #: given = solve(EMPTY[EMPTY.index(col) + 1])  # explore
                solve(col + 1)  # explore
                #: first + if count:  # one solution is enough
                #: first +     return
                for slope in (1, -1, 0):
                    mark(col, row, slope, -1)  # undo
            result[col] = 0  # undo  #: backtrack


#: given + for col, row in GIVEN:
#: given +     result[col] = row
#: given +     for slope in (1, -1, 0):  # from the left edge
#: given +         mark(0, row - slope * col, slope, 1)
#: given = solve(EMPTY[0])  #: before start
solve(1)  #: before start
print(count)
#: first + print(result[1:])
