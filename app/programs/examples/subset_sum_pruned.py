# Which of the numbers add up to the target? They are positive and in order, so once one
# is too large, so are all after it.
def pick(start, chosen, total):
    if total == target:
        print(chosen)
    for index in range(start, len(numbers)):
        if total + numbers[index] > target:
            break  # prune
        chosen.append(numbers[index])  # choose
        pick(index + 1, chosen, total + numbers[index])  # explore
        chosen.pop()  # undo


numbers = [2, 3, 5, 7, 8]
target = 10
pick(0, [], 0)
