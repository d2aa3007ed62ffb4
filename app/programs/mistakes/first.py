"""The first wrong move."""

from .answering import miscounted, rejected
from .evidence import Evidence, Mistake
from .finishing import overwritten, repeated, too_early, too_late
from .placing import attacked, passed_over
from .undoing import not_undone


def first_mistake(seen: Evidence) -> Mistake | None:
    """Each kind is looked for alone. What is not undone is a cause, and comes before its effect."""
    early = too_early(seen)
    # A search that stops a row early passes over all of the last row.
    kinds = [too_late, attacked, overwritten, repeated] + [passed_over] * (not early)
    found = [mistake for mistake in [early, *(kind(seen) for kind in kinds)] if mistake]
    first = min(found, key=lambda mistake: mistake.step, default=None)
    return not_undone(seen, first) or first or rejected(seen) or miscounted(seen)
