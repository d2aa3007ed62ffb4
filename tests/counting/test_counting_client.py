import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from counting_cases import TALLIES, empty_board, random_columns

from app.counting import KernelClient, ServiceDied, tally
from tests.harness import counting_services

ROOT = Path(__file__).parents[2]
ENDLESS = ([empty_board(32)], 10**18)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX process control")

PARENT = """
import signal, sys
from app.counting import KernelClient
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job would ignore it.
client = KernelClient()
for _ in range(2):
    try:
        print(client.tally([[(1, 1)]], 1)[0].solutions, flush=True)
        sys.stdin.readline()
    except KeyboardInterrupt:
        pass
"""


@pytest.fixture
def client():
    with closing(KernelClient()) as client:
        yield client


def started(client):
    others = set(counting_services())
    client.tally([empty_board(1)], 1)
    (service,) = set(counting_services()) - others
    return service


@contextmanager
def waiting_parent():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-c", PARENT]
    with subprocess.Popen(command, cwd=ROOT, text=True, start_new_session=True, **pipes) as parent:
        assert parent.stdout.readline() == "1\n"
        yield parent


def test_answers_keep_the_order_of_the_jobs(client):
    jobs = [empty_board(n) for n in (14, 8, 32, 10, 16, 3)]
    expected = [TALLIES[14], TALLIES[8], None, TALLIES[10], None, TALLIES[3]]
    assert client.tally(jobs, TALLIES[14].placements) == expected
    assert client.tally(jobs, 5) == [None] * 5 + [TALLIES[3]]
    assert client.tally(jobs, 10**6)[1].solutions == 92


def test_nothing_starts_until_there_is_a_job(client):
    before = counting_services()
    assert client.tally([], 1) == []
    assert counting_services() == before


def test_many_threads_get_their_own_answers_from_one_process(client):
    before = len(counting_services())
    batches = [[random_columns(seed), empty_board(seed % 10 + 1)] for seed in range(100)]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda jobs: client.tally(jobs, 10**9), batches))
    assert answers == [[tally(job) for job in jobs] for jobs in batches]
    assert len(counting_services()) == before + 1


@pytest.mark.parametrize("ending", ["killed", "closed"])
def test_calls_in_flight_raise_and_the_next_one_starts_again(client, ending):
    service = started(client)
    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(client.tally, *ENDLESS)
        while not client._process._waiting:
            time.sleep(0.01)
        assert client.tally([empty_board(8)], 10**6) == [TALLIES[8]]  # It holds nobody up.
        service.kill() if ending == "killed" else client.close()
        with pytest.raises(ServiceDied):
            endless.result(timeout=30)
    assert not service.is_running()
    assert client.tally([empty_board(8)], 10**6) == [TALLIES[8]]


def test_it_yields_to_the_server(client):
    if sys.platform == "win32":
        assert started(client).nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert started(client).nice() >= min(psutil.Process().nice() + 10, 19)


def test_it_leaves_quietly_with_its_parent():
    with waiting_parent() as parent:
        parent.kill()
        # The process shares its parent's standard error, which closes when both have ended.
        assert parent.communicate(timeout=30) == ("", "")


@posix_only
def test_ctrl_c_does_not_reach_it():
    with waiting_parent() as parent:
        (service,) = counting_services(parent.pid)
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.stdout.readline() == "1\n"
        assert counting_services(parent.pid) == [service]
        assert parent.communicate(timeout=30) == ("", "")


def test_greenlets_wait_alone_and_may_be_killed():
    script = """
from gevent import monkey; monkey.patch_all()
import gevent
from app.counting import KernelClient
client = KernelClient()
def solve(n, budget=10**6):
    return client.tally([[(col, 2**n - 1) for col in range(n)]], budget)[0].solutions
abandoned = gevent.spawn(solve, 32, 10**8)
gevent.sleep(0.05)
assert not abandoned.ready()
abandoned.kill()
print([call.get() for call in [gevent.spawn(solve, n) for n in (10, 8, 4)]])
client.close()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[724, 92, 2]\n", "")


def test_it_works_installed_under_another_name_with_nowhere_to_cache(tmp_path):
    package = tmp_path / "site" / "renamed" / "counting"
    shutil.copytree(ROOT / "app/counting", package, ignore=shutil.ignore_patterns("__pycache__"))
    # A file in the folder's place stops writes even for root, whom permissions do not.
    blocked = package / "__pycache__"
    blocked.touch()
    env = os.environ | dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    script = (
        "import sys; sys.path.insert(0, 'site'); from renamed.counting import KernelClient;"
        "print(KernelClient().tally([[(1, 7)]], 9)[0].solutions)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env)
    assert int(printed) == 3
