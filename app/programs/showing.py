"""Puts a finding and the run to be watched together, as a report and as something to play."""

from ..search.scene import say
from .case import Case
from .entries import Entry
from .findings import Finding
from .mistakes.evidence import Mistake
from .mistakes.first import first_mistake
from .playback.run import RecordedRun
from .queens.readings import Held
from .report import Alternative, Report
from .watched import Watched, Way


class Showing:
    def __init__(self, case: Case, finding: Finding, n: int | None, entries: list[Entry]) -> None:
        """`n` is what the run to be watched was given."""
        self.case, self.finding, self.n, self.entries = case, finding, n, entries
        self.recording = case.traces[n]
        has_queens = finding.verdict == "right" or case.is_about_queens
        self.ways = case.ways(n) if has_queens else []

    def report(self, reading: str | None) -> tuple[Report, RecordedRun]:
        case, finding, recording = self.case, self.finding, self.recording
        way = next((way for way in self.ways if way.id == reading), self._usual_way())
        watched = case.watched(self.n, way) if way else None
        mistake = self._turned(finding.mistake, watched)
        words = mistake.words if mistake else finding.words
        queens = watched and watched.queens
        if queens and finding.verdict == "right":
            queens = queens.with_last_queens(recording.steps)
        if recording.cut:
            words = [*words, say("verdict.cut", steps=recording.steps)]
        if not way and finding.verdict == "right" and recording.steps > 200:
            words = [*words, say("verdict.not_drawn")]
        report = Report(
            verdict=finding.verdict,
            say=words,
            n=finding.n,
            finds=finding.finds,
            line=finding.line,
            drawn=len(queens.solutions) if queens else None,
            notes=finding.notes,
            is_other=finding.is_other,
            lines=[*mistake.lines] if mistake else [],
            step=finding.step,
            watched=watched.n if watched else self.n,
            steps=recording.steps + 1,
            origin=0 if watched and not watched.reading.base else 1,
            by_rows=not queens or queens.fills != 0,
            entry=case.entry.id,
            entries=[Alternative(entry.id, entry.words) for entry in self.entries],
            reading=way and way.id,
            readings=[Alternative(way.id, way.words) for way in self.ways],
        )
        if watched and queens and queens is not watched.queens:
            watched = watched.drawing(queens)
        return report, RecordedRun(case.source, recording, watched, mistake)

    def _usual_way(self) -> Way | None:
        """The one that follows the search, unless another shows a queen that was left standing."""
        mistake = self.finding.mistake
        if not (self.ways and mistake):
            return next(iter(self.ways), None)
        held = (way for way in self.ways if isinstance(way.fit.reading, Held))
        showing = (way for way in held if way.fit.reading.variable[1] == mistake.variable)
        return next(showing, self.case.searching_way(self.n))

    def _turned(self, mistake: Mistake | None, watched: Watched | None) -> Mistake | None:
        """The same move, on a board that may be drawn the other way round."""
        way = self.case.searching_way(self.n) if mistake and mistake.square and watched else None
        found = self.case.watched(self.n, way) if way else None
        if not (way and found and watched):
            return mistake
        fills = {found.queens.fills, watched.queens.fills}
        opening, shown = found.queens.squares[:3], watched.queens.squares[:3]
        if fills != {0, 1} and (opening == shown or opening != [it[::-1] for it in shown]):
            return mistake
        evidence = self.case.evidence(way._replace(by_columns=not way.by_columns))
        return (first_mistake(evidence) if evidence else None) or mistake
