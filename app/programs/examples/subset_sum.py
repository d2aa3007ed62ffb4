# Which of the numbers add up to the target? This looks at every subset.
def pick(start, chosen, total):
    if total == target:
        print(chosen)
    for index in range(start, len(numbers)):
        chosen.append(numbers[index])  # choose
        pick(index + 1, chosen, total + numbers[index])  # explore
        chosen.pop()  # undo


numbers = [2, 3, 5, 7, 8]
target = 10
pick(0, [], 0)
