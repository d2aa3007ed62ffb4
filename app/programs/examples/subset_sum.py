# Which numbers add up to the target?
# This looks at every subset.
def pick(chosen, rest):
    if sum(chosen) == target:
        print(chosen)
    for place, number in enumerate(rest):
        later = rest[place + 1 :]
        chosen.append(number)  # choose
        pick(chosen, later)  # explore
        chosen.pop()  # undo


target = 10
pick([], [2, 3, 5, 7, 8])
