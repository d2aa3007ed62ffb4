# Every order of the items.
def arrange(order):
    if len(order) == len(items):
        print(order)
        return
    for item in items:
        if item not in order:
            order.append(item)  # choose
            arrange(order)  # explore
            order.pop()  # undo


items = ["a", "b", "c"]
arrange([])
