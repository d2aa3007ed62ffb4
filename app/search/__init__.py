"""The searches as generators of events. Plain Python that knows nothing of the web."""
