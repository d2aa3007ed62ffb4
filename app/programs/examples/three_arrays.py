# Along a main diagonal row - col stays the same, and along an anti-diagonal row + col does.
def solve(row):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        down, up = row - col + n - 1, row + col
        if not (column[col] or main[down] or anti[up]):
            column[col] = main[down] = anti[up] = True  # choose
            count += solve(row + 1)  # explore
            column[col] = main[down] = anti[up] = False  # undo
    return count


n = int(input())
column = [False] * n
main = [False] * (2 * n - 1)
anti = [False] * (2 * n - 1)
print(solve(0))
