# This program has one mistake. Can you find it?
def is_safe(row, col):
    for r, c in enumerate(queens):
        if c == col or row - r == abs(col - c):
            return False
    return True


def solve(row):
    if row == n:
        solutions.append(queens)
        return
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()


n = int(input())
queens = []
solutions = []
solve(0)
print(solutions)
