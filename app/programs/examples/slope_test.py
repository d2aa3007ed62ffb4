# queens[row] is the column of that row's queen.
def is_safe(queens, row, col):
    for earlier in range(row):
        same_column = queens[earlier] == col
        same_diagonal = row - earlier == abs(col - queens[earlier])
        if same_column or same_diagonal:
            return False
    return True


def solve(queens, row):
    if row == n:
        print(queens)
        return
    for col in range(n):
        if is_safe(queens, row, col):
            queens.append(col)  # choose
            solve(queens, row + 1)  # explore
            queens.pop()  # undo


n = int(input())
solve([], 0)
