"""start.py in a copy, where it installs from a folder of tiny packages and runs a tiny app."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

from tests.harness import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="edits a POSIX environment")


def add_wheel(index, name, version):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(index / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"VERSION = {version}")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def add_sources_that_cannot_be_built(index, name, version):
    with tarfile.open(index / f"{name}-{version}.tar.gz", "w:gz") as sources:
        sources.addfile(tarfile.TarInfo(f"{name}-{version}/README"))


@pytest.fixture
def copy(tmp_path):
    shutil.copy(ROOT / "start.py", tmp_path)
    (tmp_path / "run.py").write_text("import gevent; print(gevent.VERSION)")
    (tmp_path / "requirements.txt").write_text("gevent\n# A comment.\nnumba\n")
    index = tmp_path / "index"
    index.mkdir()
    add_wheel(index, "gevent", 1)
    add_sources_that_cannot_be_built(index, "numba", 1)
    return tmp_path


def start(copy):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(copy / "index")}
    command = [sys.executable, copy / "start.py"]
    return subprocess.run(command, env=os.environ | offline, capture_output=True, text=True)


def test_it_takes_an_older_wheel_and_goes_on_without_numba_and_then_needs_no_network(copy):
    add_sources_that_cannot_be_built(copy / "index", "gevent", 2)
    first = start(copy)
    assert first.stdout == "1\n", first.stderr
    assert "Numba could not be installed" in first.stderr
    shutil.rmtree(copy / "index")
    second = start(copy)
    assert (second.stdout, second.stderr) == ("1\n", "")


def test_a_failed_install_names_both_causes_and_is_tried_again(copy):
    (copy / "requirements.txt").write_text("gevent>1\nnumba")
    failed = start(copy)
    assert failed.returncode == 1
    assert "PIP_INDEX_URL" in failed.stderr and "no wheel" in failed.stderr
    add_wheel(copy / "index", "gevent", 2)
    add_wheel(copy / "index", "numba", 2)
    second = start(copy)
    assert second.stdout == "2\n"
    assert "Numba" not in second.stderr


def remove_python(venv):
    for link in venv.glob("bin/python*"):
        link.unlink()
        link.symlink_to(venv / "uninstalled")


def upgrade_python(venv):
    """What an environment of Python 3.9 looks like once its link leads to a later Python."""
    next(venv.glob("lib/python3.*")).rename(venv / "lib/python3.9")


def upgrade_python_as_on_windows(venv):
    """There the packages' folder has no version in its name, so the new Python finds them."""
    settings = venv / "pyvenv.cfg"
    settings.write_text(settings.read_text().replace("= {}.{}".format(*sys.version_info), "= 3.9"))


def test_it_repairs_the_environment_after_python_has_changed(copy):
    add_wheel(copy / "index", "numba", 1)
    assert start(copy).stdout == "1\n"
    for change in (remove_python, upgrade_python, upgrade_python_as_on_windows):
        change(copy / ".venv")
        repaired = start(copy)
        assert repaired.stdout == "1\n", (change.__name__, repaired.stderr)
        assert "Making it anew" in repaired.stderr, change.__name__


def allowed(name, system="linux", machine="x86_64", python="3.11"):
    """The versions that requirements.txt allows on a computer, or None if it leaves it out."""
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    wanted = [Requirement(line) for line in lines if line.startswith(name)]
    applying = [each for each in wanted if not each.marker or each.marker.evaluate(computer)]
    assert len(applying) <= 1
    return applying[0].specifier if applying else None


@pytest.mark.parametrize(
    ("name", "computer", "last_with_a_wheel", "first_without"),
    [
        ("numba", ("darwin", "x86_64", "3.11"), "0.62.1", "0.63.0"),
        ("numba", ("darwin", "x86_64", "3.13"), "0.62.1", "0.63.0"),
        ("gevent", ("darwin", "arm64", "3.11"), "25.5.1", "25.8.1"),
        ("gevent", ("darwin", "x86_64", "3.11"), "25.5.1", "25.8.1"),
    ],
)
def test_plain_pip_gets_a_wheel_on_a_mac(name, computer, last_with_a_wheel, first_without):
    assert last_with_a_wheel in allowed(name, *computer)
    assert first_without not in allowed(name, *computer)
    assert first_without in allowed(name, "darwin", "arm64", "3.13")


def test_numba_is_left_out_where_it_has_no_wheel():
    assert allowed("numba", "darwin", "x86_64", "3.14") is None


@pytest.mark.parametrize("name", ["python-engineio", "python-socketio", "simple-websocket"])
def test_a_patched_library_is_held_to_the_minor_version_that_is_tested(name):
    major, minor, *_ = map(int, version(name).split("."))
    assert version(name) in allowed(name)
    assert f"{major}.{minor + 1}" not in allowed(name)
