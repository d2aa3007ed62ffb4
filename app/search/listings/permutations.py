from itertools import permutations

N = 4
count = 0  #: start


def safe(result: tuple[int, ...]) -> bool:
    for col in range(N):
        for c in range(col):
            if col - c == abs(result[col] - result[c]):
                return False
    return True


for result in permutations(range(1, N + 1)):
    if safe(result):  #: arrange
        count += 1  #: solution
print(count)  #: done
