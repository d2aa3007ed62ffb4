from random import Random

N = 4
SEED = 1
LINES = [*range(1, N + 1)]
dice = Random(SEED)


def any_of(items: list[int]) -> int:
    return items[int(dice.random() * len(items))]


def attackers(col: int, row: int) -> int:
    gaps = [(c - col, result[c] - row) for c in LINES]
    return sum(dr in (0, dc, -dc) for dc, dr in gaps if dc)


result = [0] * (N + 1)  #: start
for col in LINES:
    result[col] = any_of(LINES)
moves = 0  #: scatter
while moves <= 300:
    attacked = []
    for col in LINES:
        if attackers(col, result[col]):
            attacked.append(col)
    if not attacked:
        print(result[1:])  #: solution
        break
    if moves == 300:
        print("gave up")  #: give_up
        break
    col = any_of(attacked)
    scores = [N]
    for row in LINES:
        scores.append(attackers(col, row))
    least = min(scores)  #: pick
    best = [r for r in LINES if scores[r] == least]
    result[col] = any_of(best)
    moves += 1  #: move
