"""What the board shows at each step of a recording, and what is said about it."""

from bisect import bisect_right

from ...search.scene import Say, Scene, say
from ...search.squares import Square, bits, clashes
from ..choices import ROOT, Choices
from ..mistakes.evidence import Mistake
from ..queens.rules import attackers, on_board
from ..recorder.codes import RESULT
from ..recording import Recording
from ..values import written
from ..watched import Watched, call_label


class Scenes:
    def __init__(
        self,
        recording: Recording,
        choices: Choices,
        watched: Watched | None,
        mistake: Mistake | None,
    ) -> None:
        self._recording, self._choices = recording, choices
        self._watched, self._mistake = watched, mistake

    def at(self, step: int, solutions: int) -> tuple[str, Scene]:
        """The step's type and its scene. `solutions` is how many have been reached by then."""
        kind, scene = self._of_line(step)
        if self._watched:
            kind = self._add_queens(self._watched, scene, step, solutions) or kind
            if self._mistake and step == self._mistake.step:
                self._add_mistake(self._watched, scene, self._mistake)
        return kind, scene

    def _of_line(self, step: int) -> tuple[str, Scene]:
        recording = self._recording
        if not step:
            return "start", Scene(say("played.start"))
        if step > recording.steps:
            how = "done" if recording.finished and not recording.cut else "cut"
            return "done", Scene(say("played.raised" if recording.error else f"played.{how}"))
        line = recording.line(step)
        if recording.lines[step] > 0:
            return "line", Scene(say("played.line", line=line))
        before, after = recording.stack(step - 1), recording.stack(step)
        call = max(before, after, key=len)[-1]
        label, recurses = call_label(recording, call), call.function in recording.recursive
        if len(after) > len(before):
            words = say("played.call", call=label, line=recording.line(step - 1))
            return "call", Scene(words, stage="explore" if recurses else None)
        result = recording.variables(call, step - 1).get(RESULT)
        key = "played.returns" if result is None else "played.returns_value"
        return "return", Scene(say(key, call=label, result=written(result, 30)))

    def _lit(self, watched: Watched, *squares: Square) -> int:
        return bits(watched.n, [it for it in squares if on_board((it,), watched.n)])

    def _add_queens(self, watched: Watched, scene: Scene, step: int, solutions: int) -> str | None:
        queens = watched.queens
        top, before = queens.top(step), queens.top(step - 1)
        board = scene.queens = queens.board(top)
        if top == before:
            self._add_trial(watched, scene, step, top)
            return None
        if top == ROOT or queens.made[top] < step:
            lifted = queens.squares[before]
            scene.say = Say(["played.lift"], watched.named(lifted))
            scene.ghost, scene.lit = lifted, self._lit(watched, lifted)
            scene.tone, scene.stage = "back", "undo"
            return "backtrack"
        newest = board[-1]
        scene.say = Say(["played.place"], watched.named(newest))
        scene.lit, scene.stage = self._lit(watched, newest), "choose"
        at = bisect_right(queens.solved, top)
        if top in queens.solved[at - 1 : at]:
            scene.say.keys.append("played.solution")
            scene.say.values["number"] = solutions
            scene.lit, scene.tone = self._lit(watched, *board), "good"
            return "solution"
        if found := attackers(board[:-1], newest):
            scene.say.keys.append("played.attacked")
            scene.lines, scene.tone = [(queen, newest) for queen, _ in found], "bad"
        return "place"

    def _add_trial(self, watched: Watched, scene: Scene, step: int, top: int) -> None:
        """Shows the square that the loop is at, from when it gets there until a queen moves."""
        queens = watched.queens
        moves = bisect_right(queens.moves, step)
        if not watched.loop_variable or step > self._recording.steps:
            return
        since = max(queens.moves[moves - 1] + 1 if moves else 0, step - 2000)
        calls = self._recording.stack(step)
        owners = [call for call in calls if call.function == watched.loop_variable[0]]
        trials = watched.trials_in(since, step, len(scene.queens))
        if not trials or not owners or owners[-1] not in self._recording.stack(trials[-1].first):
            return
        square = trials[-1].square
        if len(scene.queens) < watched.n and not watched.stores_first:
            scene.ghost, scene.lit = square, self._lit(watched, square)
            if trials[-1].first == step:
                scene.say = Say(["played.try"], watched.named(square))

    def _add_mistake(self, watched: Watched, scene: Scene, mistake: Mistake) -> None:
        scene.tone = "bad"
        if mistake.board:
            scene.queens = mistake.board
            scene.lines = [(earlier, queen) for queen, earlier, _ in clashes(mistake.board)][:1]
        if square := mistake.square:
            scene.ghost = None if square in scene.queens else square
            scene.lit = self._lit(watched, square)
            scene.lines = [(queen, square) for queen in mistake.attackers]
        else:
            scene.ghost, scene.lit = None, self._lit(watched, *scene.queens)
