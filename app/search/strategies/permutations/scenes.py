"""What each step shows and says."""

from math import factorial

from ...drawing import closing_words, opening_words, solved
from ...events import Start
from ...scene import Scene, say, say_clash
from ...squares import bits, clashes
from ...strategy import Moment
from .events import Arrange


def draw(moment: Moment) -> Scene:
    board, event, counts = moment
    n, queens = board.n, list(board.queens)
    if isinstance(event, Start):
        return Scene(opening_words(board, "permutations.start", count=factorial(n)))
    if not isinstance(event, Arrange):
        words = closing_words(moment)
        if queens:
            return solved(words, queens)
        return Scene(say(words.keys[0], "permutations.done", **words.values))
    number = counts.work // n
    if event.safe:
        return Scene(say("permutations.passes", "end.solution_why", number=number), queens)
    queen, attacker, line = next(clashes(queens))
    words = say_clash("permutations.fails", queen, attacker, line)
    words.values["number"] = number
    return Scene(
        words, queens, lit=bits(n, [queen, attacker]), tone="bad", lines=[(attacker, queen)]
    )
