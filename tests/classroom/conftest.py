from contextlib import ExitStack

import pytest

from tests.classroom.class_people import assert_clean, people
from tests.classroom.school import redis_server
from tests.harness import Server


@pytest.fixture
def person():
    with people() as connect:
        yield connect


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def either_server(request, tmp_path_factory):
    """A server on each store in turn."""
    folder, env = tmp_path_factory.mktemp(request.param), {}
    with ExitStack() as stack:
        if request.param == "redis":
            env["QUEENSTEP_REDIS_URL"] = stack.enter_context(redis_server(folder)).url
        server = stack.enter_context(Server(folder, **env))
        yield server
        assert_clean(server.log)
