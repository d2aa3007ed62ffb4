from random import random, seed

N = 4
SEED = 1
LINES = list(range(1, N + 1))


def any_of(items: list[int]) -> int:
    return items[int(random() * len(items))]


def attackers(col: int, row: int) -> int:
    others = [(c, result[c]) for c in LINES if c != col]
    return sum(abs(r - row) in (0, abs(c - col)) for c, r in others)


seed(SEED)  #: start
result = [0] + [any_of(LINES) for _ in LINES]  #: scatter
for moves in range(301):
    attacked = [c for c in LINES if attackers(c, result[c])]
    if not attacked:
        print(result[1:])  #: solution
        break
    if moves == 300:
        print("gave up")  #: give_up
        break
    col = any_of(attacked)  #: pick
    least = min(attackers(col, r) for r in LINES)
    best = [r for r in LINES if attackers(col, r) == least]
    result[col] = any_of(best)  #: move
