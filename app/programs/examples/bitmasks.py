# Each mask has a 1 for every square of this row that is attacked in one direction.
# A call gets masks of its own, so there is nothing to undo.
def solve(columns, left, right):
    if columns == full:
        return 1
    count = 0
    free = full & ~(columns | left | right)
    while free:
        queen = free & -free  # choose the lowest 1
        free -= queen
        count += solve(columns | queen, (left | queen) << 1, (right | queen) >> 1)  # explore
    return count


n = int(input())
full = (1 << n) - 1
print(solve(0, 0, 0))
