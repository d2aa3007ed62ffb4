# Each row, column and 2 by 2 box holds 1 to 4 once. A 0 is an empty cell.
def fits(row, col, digit):
    top, left = row - row % 2, col - col % 2
    for i in range(4):
        if digit in (grid[row][i], grid[i][col], grid[top + i // 2][left + i % 2]):
            return False
    return True


def first_empty():
    for row in range(4):
        if 0 in grid[row]:
            return row, grid[row].index(0)


def fill():
    if not any(0 in line for line in grid):
        return True
    row, col = first_empty()
    for digit in range(1, 5):
        if fits(row, col, digit):
            grid[row][col] = digit  # choose
            if fill():  # explore
                return True
            grid[row][col] = 0  # undo
    return False


grid = [
    [2, 1, 0, 0],
    [3, 0, 0, 0],
    [0, 0, 0, 1],
    [0, 0, 2, 0],
]
fill()
for line in grid:
    print(line)
