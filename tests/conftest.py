import pytest
from deno import find_deno_bin
from hypothesis import settings

from app import bundle
from app.counting import find_kernel
from app.timeline.sizes import size_with
from tests.harness import Server, connected

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")
size_with(find_kernel())


def pytest_configure(config):
    # Once, before several servers would each start to build it.
    if not hasattr(config, "workerinput") and bundle.is_stale():
        bundle.build(find_deno_bin())


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.log.read_text(encoding="utf-8")


@pytest.fixture
def client(server):
    with connected(server.url) as socket:
        yield socket
