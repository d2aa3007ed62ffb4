# This program has one mistake. Can you find it?
def solve(row):
    if row == n:
        print(queens)
        return
    for col in range(n):
        if col not in queens and row + col not in diagonals:
            queens.append(col)
            diagonals.add(row + col)
            solve(row + 1)
            diagonals.remove(row + col)
            queens.pop()


n = int(input())
queens = []
diagonals = set()
solve(0)
