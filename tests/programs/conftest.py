import pytest

from app.programs import jobs, judging


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """No verdict in these tests may depend on how busy the machine is."""
    monkeypatch.setattr(jobs, "SECONDS", 10_000.0)
    monkeypatch.setattr(judging, "_ONCE_WRONG", 5_000.0)
