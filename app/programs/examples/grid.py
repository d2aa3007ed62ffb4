# Look up the column and both diagonals. The rows below are still empty.
def is_safe(row, col):
    for away in range(1, row + 1):
        for c in (col - away, col, col + away):
            if 0 <= c < n and board[row - away][c] == "Q":
                return False
    return True


def solve(row):
    if row == n:
        for line in board:
            print(" ".join(line))
        print()
        return
    for col in range(n):
        if is_safe(row, col):
            board[row][col] = "Q"  # choose
            solve(row + 1)  # explore
            board[row][col] = "."  # undo


n = int(input())
board = [["."] * n for _ in range(n)]
solve(0)
