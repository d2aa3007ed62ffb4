# This program has one mistake. Can you find it?
def is_safe(row, col):
    for r, c in enumerate(queens):
        if c == col or row - r == abs(col - c):
            return False
    return True


def solve(row):
    if row == n - 1:
        return 1
    count = 0
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            count += solve(row + 1)
            queens.pop()
    return count


n = int(input())
queens = []
print(solve(0))
