import re
import shutil
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from tests.guide import add_the_guides_strategy
from tests.harness import ROOT, Server, connected


@pytest.fixture
def checkout(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "tests")
    return shutil.copytree(ROOT, tmp_path / "checkout", ignore=unwanted)


def read(url):
    with urlopen(url) as response:
        return response.read().decode()


def test_a_wheel_serves_the_page_from_any_folder(checkout, tmp_path):
    shutil.rmtree(checkout / "static" / "dist")
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--no-deps", "."], cwd=checkout, check=True
    )
    [wheel] = checkout.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    server = Server(tmp_path, PYTHONPATH=str(tmp_path / "site"))
    server.command = [sys.executable, "-c", "from queenstep.cli import main; main()"]
    with server:
        assert '"algo":"rows"' in read(f"{server.url}/?algo=rows")
        assert "socket.io-client" in read(f"{server.url}/assets/any/licenses.txt")
        assert "recording" in read(f"{server.url}/export.html")
    published = tmp_path / "published"
    subprocess.run([*server.command, "site", published], cwd=tmp_path / "site", check=True)
    [script] = re.findall(r'src="(.*?)"', (published / "index.html").read_text(encoding="utf-8"))
    assert (published / script).is_file()


def test_a_failed_build_says_why_and_the_earlier_page_is_served(checkout, tmp_path):
    (checkout / "static" / "main.tsx").write_text("import './missing.ts';", encoding="utf-8")
    server = Server(tmp_path)
    server.command = [sys.executable, str(checkout / "run.py")]
    with server:
        assert "embed" in read(f"{server.url}/assets/any/main.js")
    assert "missing.ts" in server.log.read_text(encoding="utf-8")


def test_the_manuals_example_adds_a_strategy(checkout, tmp_path):
    add_the_guides_strategy(checkout)
    server = Server(tmp_path)
    server.command = [sys.executable, str(checkout / "run.py")]
    with server, connected(server.url) as client:
        assert "from the middle outwards" in read(f"{server.url}/?algo=middle")
        assert client.call("overview", {"n": 8, "algo": "middle"})["totals"]["solutions"] == 92
        [top] = client.call("tree", {"n": 5, "algo": "middle", "after": 1, "count": 0})["calls"]
        assert [node["label"] for node in top["nodes"] if [1, "open"] in node["history"]] == ["3"]
