# Give each node a colour that none of its neighbours has.
def is_free(node, colour):
    return all(colours[other] != colour for other in neighbours[node])


def paint(node):
    if node == len(neighbours):
        return True
    for colour in ("red", "green", "blue"):
        if is_free(node, colour):
            colours[node] = colour  # choose
            if paint(node + 1):  # explore
                return True
            colours[node] = None  # undo
    return False


neighbours = [[2, 3], [3, 4], [0, 3, 4], [0, 1, 2, 4], [1, 2, 3]]
colours = [None] * len(neighbours)
paint(0)
print(colours)
