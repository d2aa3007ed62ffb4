# This program has one mistake. Can you find it?
def solve(row):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if col not in columns and row - col not in main and row + col not in anti:
            queens[row] = col
            columns.add(col)
            main.add(row - col)
            anti.add(row + col)
            count += solve(row + 1)
    return count


n = int(input())
queens = [-1] * n
columns, main, anti = set(), set(), set()
print(solve(0))
