"""Right programs, one for each way of keeping queens, with what the queens are to be read from."""

STYLES = {}


def style(name, read_from, text):
    STYLES[name] = read_from, text.lstrip("\n")


style(
    "list",
    "cols",
    """
n = int(input())
cols = []

def ok(row, col):
    for r, c in enumerate(cols):
        if c == col or abs(row - r) == abs(col - c):
            return False
    return True

def dfs(row):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if ok(row, col):
            cols.append(col)
            total += dfs(row + 1)
            cols.pop()
    return total

print(dfs(0))
""",
)

style(
    "never cleared",
    "x|i",
    """
n = int(input())
x = [0] * n
found = 0

def fits(k):
    for j in range(k):
        if x[j] == x[k] or abs(x[j] - x[k]) == k - j:
            return False
    return True

def go(k):
    global found
    if k == n:
        found += 1
        return
    for i in range(n):
        x[k] = i
        if fits(k):
            go(k + 1)

go(0)
print(found)
""",
)

style(
    "iterative from 1",
    "x",
    """
n = int(input())
x = [0] * (n + 1)
k = 1
while k > 0:
    x[k] += 1
    while x[k] <= n and any(x[j] == x[k] or abs(x[j] - x[k]) == k - j for j in range(1, k)):
        x[k] += 1
    if x[k] > n:
        k -= 1
    elif k == n:
        print(x[1:])
    else:
        k += 1
        x[k] = 0
""",
)

style(
    "grid by columns",
    "board",
    """
def safe(board, row, col):
    n = len(board)
    for away in range(1, col + 1):
        for r in (row - away, row, row + away):
            if 0 <= r < n and board[r][col - away]:
                return False
    return True

def place_queens(board, col):
    if col == len(board):
        return True
    for i in range(len(board)):
        if safe(board, i, col):
            board[i][col] = 1
            if place_queens(board, col + 1):
                return True
            board[i][col] = 0
    return False

n = int(input("Size: "))
board = [[0] * n for _ in range(n)]
if place_queens(board, 0):
    for row in board:
        print(*row)
else:
    print("No solution")
""",
)

style(
    "leetcode",
    "board",
    """
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [["."] * n for _ in range(n)]
        used, answers = defaultdict(bool), []
        def fill(r):
            if r == n:
                answers.append(["".join(row) for row in board])
                return
            for c in range(n):
                keys = ("c", c), ("d", r - c), ("a", r + c)
                if any(used[key] for key in keys):
                    continue
                board[r][c] = "Q"
                used.update(dict.fromkeys(keys, True))
                fill(r + 1)
                used.update(dict.fromkeys(keys, False))
                board[r][c] = "."
        fill(0)
        return answers
""",
)

style(
    "flags",
    "c",
    """
import sys
sys.setrecursionlimit(10**6)
n = int(sys.stdin.readline())
down, left, right = [False] * n, [False] * (2 * n), [False] * (2 * n)
total = 0

def dfs(r):
    global total
    if r == n:
        total += 1
        return
    for c in range(n):
        if not (down[c] or left[r + c] or right[r - c + n]):
            down[c] = left[r + c] = right[r - c + n] = True
            dfs(r + 1)
            down[c] = left[r + c] = right[r - c + n] = False

dfs(0)
print(total)
""",
)

style(
    "bitmasks",
    "bit",
    """
def total_queens(n):
    def go(cols, left, right):
        if cols == (1 << n) - 1:
            return 1
        free, total = ~(cols | left | right) & (1 << n) - 1, 0
        while free:
            bit = free & -free
            free ^= bit
            total += go(cols | bit, (left | bit) << 1, (right | bit) >> 1)
        return total
    return go(0, 0, 0)
""",
)

style(
    "sets in a comprehension",
    "c",
    """
def count(n, r=0, cols=frozenset(), ups=frozenset(), downs=frozenset()):
    if r == n:
        return 1
    return sum(
        count(n, r + 1, cols | {c}, ups | {r + c}, downs | {r - c})
        for c in range(n)
        if c not in cols and r + c not in ups and r - c not in downs
    )

print(count(int(input())))
""",
)

style(
    "generator",
    "state",
    """
def queens(num=8, state=()):
    for pos in range(num):
        if all(abs(old - pos) not in (0, len(state) - at) for at, old in enumerate(state)):
            if len(state) == num - 1:
                yield (pos,)
            else:
                for rest in queens(num, state + (pos,)):
                    yield (pos,) + rest
""",
)

style(
    "pairs from argv",
    "placed",
    """
import sys

def extend(placed, n):
    if len(placed) == n:
        print(placed)
        return
    row = len(placed)
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in placed):
            extend(placed + [[row, col]], n)

if __name__ == "__main__":
    if len(sys.argv) != 2 or int(sys.argv[1]) < 4:
        exit(1)
    extend([], int(sys.argv[1]))
""",
)

style(
    "object",
    "self.at",
    """
class Queens:
    def __init__(self, size):
        self.size, self.at, self.count = size, {}, 0

    def free(self, row, col):
        return all(c != col and abs(c - col) != row - r for r, c in self.at.items())

    def place(self, row):
        if row == self.size:
            self.count += 1
        for col in range(self.size * (row < self.size)):
            if self.free(row, col):
                self.at[row] = col
                self.place(row + 1)
                del self.at[row]

    def solve(self):
        self.place(0)
        return self.count
""",
)

style(
    "map of attacks",
    "col",
    """
n = int(input())
hit = [[0] * n for _ in range(n)]

def spread(row, col, by):
    for away in range(1, n - row):
        hit[row + away][col] += by
        if col + away < n:
            hit[row + away][col + away] += by
        if col - away >= 0:
            hit[row + away][col - away] += by

def go(row):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if hit[row][col] == 0:
            spread(row, col, 1)
            total += go(row + 1)
            spread(row, col, -1)
    return total

print(go(0))
""",
)

style(
    "padded grid",
    "g",
    """
n = int(input())
g = [[0] * (n + 2) for _ in range(n + 2)]

def clear(r, c):
    return not any(
        g[i][j] and (j == c or abs(j - c) == r - i) for i in range(1, r) for j in range(1, n + 1)
    )

def go(r):
    if r > n:
        print(*[row.index(1) for row in g[1 : n + 1]])
        return
    for c in range(1, n + 1):
        if clear(r, c):
            g[r][c] = 1
            go(r + 1)
            g[r][c] = 0

go(1)
""",
)

style(
    "whole boards",
    "order",
    """
from itertools import permutations
n = int(input())
total = 0
for order in permutations(range(n)):
    if len({c + r for r, c in enumerate(order)}) == n == len({c - r for r, c in enumerate(order)}):
        total += 1
print(total)
""",
)

style(
    "explicit stack",
    "part",
    """
n = int(input())
waiting = [[]]
while waiting:
    part = waiting.pop()
    if len(part) == n:
        print(part)
        continue
    for c in range(n):
        if all(c != old and abs(c - old) != len(part) - r for r, old in enumerate(part)):
            waiting.append(part + [c])
""",
)

style(
    "tested on entry",
    "y",
    """
n = int(input())
cols, ups, downs = set(), set(), set()
total = 0

def visit(x, y):
    global total
    if y in cols or x + y in ups or x - y in downs:
        return
    if x == n - 1:
        total += 1
        return
    cols.add(y), ups.add(x + y), downs.add(x - y)
    for following in range(n):
        visit(x + 1, following)
    cols.remove(y), ups.remove(x + y), downs.remove(x - y)

for first in range(n):
    visit(0, first)
print(total)
""",
)

style(
    "digits after a count of cases",
    "s",
    """
def grow(s, n):
    if len(s) == n:
        return 1
    total = 0
    for c in range(1, n + 1):
        if all(abs(int(d) - c) not in (0, len(s) - r) for r, d in enumerate(s)):
            total += grow(s + str(c), n)
    return total

for _ in range(int(input())):
    print(grow("", int(input())))
""",
)
