"""Set up a virtual environment and run Queenstep in it. Needs only Python 3.11 or later.

python start.py [ARGUMENTS]       what `python run.py [ARGUMENTS]` does
python start.py test [ARGUMENTS]  the tests, with pytest's arguments
"""

from __future__ import annotations  # so that an old Python gets as far as being told its version

import os
import platform
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PIP_FAILED = """
Installing failed, and pip's reason is above.
- If it could not connect: this step needs the internet, or a mirror of PyPI in PIP_INDEX_URL.
- If it found no version, or could not build one: a package may have no wheel for this Python.
  Delete the folder .venv, and start again with another 64-bit Python, such as 3.13."""
NO_NUMBA = "Numba could not be installed. Going on without it; delete .venv to try again."


def succeeds(*command: object) -> bool:
    return subprocess.call([str(word) for word in command], cwd=ROOT) == 0


def venv_version() -> str | None:
    """The environment's Python, like "3.11". None if that is gone, or is no longer the same."""
    ask = "import pip, sys; print('%d.%d' % sys.version_info[:2])"
    try:
        answer = subprocess.run([PYTHON, "-c", ask], capture_output=True, check=True).stdout
        made_with = (VENV / "pyvenv.cfg").read_bytes()
    except (OSError, subprocess.CalledProcessError):
        return None
    return answer.decode().strip() if b"= " + answer.strip() in made_with else None


def make_venv() -> None:
    """One that works is kept whichever Python runs this, as a classroom may have no internet."""
    version = venv_version()
    is_this_python = version == "{}.{}".format(*sys.version_info)
    if is_this_python or (version and (VENV / "requirements.installed").exists()):
        return
    if VENV.exists():
        print(f"The Python of {VENV.name} has changed or gone. Making it anew.", file=sys.stderr)
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot make a virtual environment. Install python3-venv.")


def install(name: str, packages: list[str], *, if_missing: str | None = None) -> None:
    """Only when the list has changed, so that later starts need no network.

    Packages that the app can do without come with a message to print `if_missing`.
    """
    record, wanted = VENV / f"{name}.installed", "\n".join(packages)
    if record.exists() and record.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing the {name} into {VENV.name} ...", file=sys.stderr)
    # An older wheel is better than newer sources, since few teachers' computers have a compiler.
    wheels = "--only-binary=:all:" if if_missing else "--prefer-binary"
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, wheels, *packages):
        if not if_missing:
            sys.exit(PIP_FAILED)
        print(if_missing, file=sys.stderr)
    record.write_text(wanted, encoding="utf-8")


def install_app() -> None:
    make_venv()
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    packages = [line for line in lines if line and not line.startswith("#")]
    numba = [line for line in packages if line.startswith("numba")]
    install("requirements", [line for line in packages if line not in numba])
    install("compiler", numba, if_missing=NO_NUMBA)


def install_test_tools() -> None:
    import tomllib  # An old Python lacks it, and must get as far as being told its version.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    school = project["project"]["optional-dependencies"]["school"]
    install("test-tools", project["dependency-groups"]["dev"] + school)
    if not (shutil.which("chromium") or install_chromium()):
        sys.exit("The tests need Chromium, which could not be installed. The reason is above.")


def install_chromium() -> bool:
    if shutil.which("apt-get") and platform.freedesktop_os_release()["ID"] == "debian":
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        packages = ("--no-install-recommends", "chromium", "fonts-noto-cjk")
        return succeeds(*apt, "update", "-qq") and succeeds(*apt, "install", "-qqy", *packages)
    return succeeds(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if sys.platform == "win32":
        # There exec returns to the prompt at once. So wait, and leave Ctrl-C to the child.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Queenstep needs Python 3.11 or later. This is {platform.python_version()}.")
    install_app()
    if arguments[:1] == ["test"]:
        install_test_tools()
        os.chdir(ROOT)
        hand_over("-m", "pytest", *arguments[1:])
    else:
        hand_over(str(ROOT / "run.py"), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
