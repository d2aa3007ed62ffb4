# Each item is either in the subset or not.
def pick(index, chosen):
    if index == len(items):
        print(chosen)
        return
    chosen.append(items[index])  # choose
    pick(index + 1, chosen)  # explore with it
    chosen.pop()  # undo
    pick(index + 1, chosen)  # explore without it


items = ["a", "b", "c"]
pick(0, [])
