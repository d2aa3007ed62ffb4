# Which numbers add up to the target?
# They are positive and in order, so after
# one that is too large, all are.
def pick(chosen, rest):
    if sum(chosen) == target:
        print(chosen)
    for place, number in enumerate(rest):
        if sum(chosen) + number > target:
            break  # prune
        later = rest[place + 1 :]
        chosen.append(number)  # choose
        pick(chosen, later)  # explore
        chosen.pop()  # undo


target = 10
pick([], [2, 3, 5, 7, 8])
