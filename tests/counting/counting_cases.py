"""Known answers, random boards, and a reference search that shares no trick with the real ones."""

from random import Random

from app.counting import Columns, Tally

# The number of solutions by N, from 1.
SOLUTIONS = dict(
    enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184], 1)
) | {16: 14_772_512, 17: 95_815_104}

TALLIES = {
    3: Tally(5, 3, 0),
    4: Tally(16, 4, 2),
    8: Tally(2_056, 644, 92),
    10: Tally(35_538, 12_050, 724),
    14: Tally(27_358_552, 9_665_096, 365_596),
    16: Tally(1_141_190_302, 400_742_864, 14_772_512),
}


def empty_board(n: int) -> Columns:
    return [(col, (1 << n) - 1) for col in range(1, n + 1)]


def random_columns(seed: int) -> Columns:
    """Up to eight columns with gaps between them, on up to nine rows, often the first and last."""
    random = Random(seed)
    n = random.choice([32, random.randint(1, 32)])
    numbers = sorted(random.sample(range(1, n + 1), random.randint(1, min(n, 8))))
    rows = {0, n - 1, *random.choices(range(n), k=7)}
    density = random.choice([0.3, 0.7, 0.95])
    return [(col, sum(1 << row for row in rows if random.random() < density)) for col in numbers]


def reference_tally(columns: Columns, queens: tuple[tuple[int, int], ...] = ()) -> Tally:
    (col, mask), *later = columns
    safe = [
        row
        for row in range(mask.bit_length())
        if mask >> row & 1 and all(abs(row - r) not in (0, abs(col - c)) for c, r in queens)
    ]
    here = Tally(len(safe), int(not safe), 0 if later else len(safe))
    below = [reference_tally(later, (*queens, (col, row))) for row in safe if later]
    return Tally(*map(sum, zip(here, *below, strict=True)))
