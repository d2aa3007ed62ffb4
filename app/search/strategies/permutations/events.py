"""The one step that brute force adds."""

from ...events import Event


class Arrange(Event, frozen=True):
    queens: list[int]
    safe: bool
