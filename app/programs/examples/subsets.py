# Every subset of the items.
def pick(chosen, rest):
    print(chosen)
    for place, item in enumerate(rest):
        later = rest[place + 1 :]
        chosen.append(item)  # choose
        pick(chosen, later)  # explore
        chosen.pop()  # undo


pick([], ["a", "b", "c"])
