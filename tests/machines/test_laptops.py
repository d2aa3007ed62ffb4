"""The server and `count` on teachers' computers, whose quirks are stood in for here."""

import os
import shutil
import socket
import subprocess
import sys
from urllib.request import urlopen

import ifaddr
import pytest

from app.web.laptop.adapters import network_addresses
from tests.harness import ROOT, Server, connected, free_port

RUN = [sys.executable, str(ROOT / "run.py")]

CHINESE_COMPUTER_NAME = """
def look_up(event, _):
    if event == "socket.gethostbyaddr":
        "老师的电脑".encode("gbk").decode("utf-8")
sys.addaudithook(look_up)
"""
BIND_SUCCEEDS_ON_A_BUSY_PORT = """
import socket
def share(event, args):
    if event == "socket.bind":
        args[0].setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
sys.addaudithook(share)
"""
NO_NUMBA = "sys.modules['numba'] = sys.modules['numpy'] = None"


def quirk(folder, code):
    """The environment in which every Python runs this code first."""
    (folder / "sitecustomize.py").write_text(f"import sys\n{code}", encoding="utf-8")
    return {"PYTHONPATH": str(folder), "QUEENSTEP_DATA_DIR": str(folder / "data")}


def run(*command, **env):
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=90)


def test_it_starts_on_a_computer_whose_name_cannot_be_looked_up(tmp_path):
    env = quirk(tmp_path, CHINESE_COMPUTER_NAME)
    with Server(tmp_path, **env) as server, urlopen(server.url) as page:
        assert page.status == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SO_REUSEPORT")
def test_a_busy_port_is_refused_where_binding_it_would_succeed(tmp_path):
    env = quirk(tmp_path, BIND_SUCCEEDS_ON_A_BUSY_PORT)
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as busy:
        done = run(*RUN, "--no-browser", "--port", str(busy.getsockname()[1]), **env)
    assert done.returncode == 1
    assert "another program is using it" in done.stderr


def test_without_numba_it_states_its_limit_and_serves(tmp_path):
    with Server(tmp_path, **quirk(tmp_path, NO_NUMBA)) as server, connected(server.url) as client:
        assert client.call("overview", {"n": 11, "algo": "mark"})["totals"]["solutions"] == 2680
        assert client.call("overview", {"n": 13, "algo": "mark"})["error"]["code"] == "needs_kernel"
    said = server.log.read_text(encoding="utf-8")
    assert "Numba is not installed" in said and "up to N = 12" in said


def test_without_numba_count_goes_as_far_as_it_says(tmp_path):
    env = quirk(tmp_path, NO_NUMBA)
    assert run(*RUN, "count", "12", **env).stdout == "14200\n"
    refused = run(*RUN, "count", "15", **env)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "needs Numba" in refused.stderr and "the largest is 14" in refused.stderr


def test_a_first_build_with_no_npm_registry_says_how_to_name_a_mirror(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "tests", "dist*", "node_modules")
    checkout = shutil.copytree(ROOT, tmp_path / "checkout", ignore=unwanted)
    mirror = f"127.0.0.1:{free_port()}"
    env = {"NPM_CONFIG_REGISTRY": f"http://{mirror}", "DENO_DIR": str(tmp_path / "deno")}
    serve = (sys.executable, checkout / "run.py", "--no-browser", f"--port={free_port()}")
    done = run(*serve, NO_PROXY="127.0.0.1", **env)
    assert done.returncode == 1
    assert mirror in done.stderr, "the mirror is what was asked"
    assert "npm registry" in done.stderr and "NPM_CONFIG_REGISTRY" in done.stderr


# Each computer's adapters, the likeliest to lead to the phones first.
COMPUTERS = {
    "a Mac with Parallels and a VPN": {
        "en0": "192.168.1.20",
        "en7": "10.0.0.8",
        "utun4": "10.8.0.2",
        "bridge101": "10.37.129.2",
        "bridge100": "10.211.55.2",
    },
    "a Mac that shares its connection": {"bridge100": "192.168.2.1", "en0": "10.0.0.8"},
    "Windows with a VPN and WSL": {
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.20",
        "Realtek PCIe GbE Family Controller": "10.1.0.8",
        "TAP-Windows Adapter V9": "10.8.0.6",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
    },
    "Windows with its hotspot on": {
        "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1",
        "Realtek RTL8821CE 802.11ac PCIe Adapter": "10.1.0.8",
    },
    "Windows that shares its connection with a virtual machine": {
        "Intel(R) Dual Band Wireless-AC 8265": "192.168.200.4",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.137.1",
    },
    "Linux on a campus's public addresses": {"wlp3s0": "11.0.0.9", "docker0": "172.17.0.1"},
}


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_qr_code_gets_the_address_that_phones_can_use(computer, monkeypatch):
    useless = {"lo": "127.0.0.1", "Wi-Fi with no lease": "169.254.3.4", "wlan1": ("fe80::1", 0, 2)}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in reversed((COMPUTERS[computer] | useless).items())
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == list(COMPUTERS[computer].values())
