"""Set up a virtual environment and run Queenstep in it. Needs only Python 3.11 or later.

python start.py [ARGUMENTS]       what `python run.py [ARGUMENTS]` does
python start.py test [ARGUMENTS]  the tests, with pytest's arguments
"""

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


def run(*command: object) -> None:
    if subprocess.call([str(word) for word in command], cwd=ROOT):
        sys.exit("Setting up failed; the cause is above. The first start needs the internet.")


def install(name: str, packages: list[str]) -> None:
    """Only when the list has changed, so that later starts need no network."""
    record, wanted = VENV / f"{name}.installed", "\n".join(packages)
    if not record.exists() or record.read_text(encoding="utf-8") != wanted:
        print(f"Installing the {name} into {VENV.name} ...", file=sys.stderr)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *packages)
        record.write_text(wanted, encoding="utf-8")


def install_app() -> None:
    if not (VENV / "requirements.installed").exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
        except subprocess.CalledProcessError:
            sys.exit("This Python cannot make a virtual environment. Install python3-venv.")
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    install("requirements", [line for line in lines if line and not line.startswith("#")])


def install_test_tools() -> None:
    import tomllib  # here, so that an older Python gets as far as being told its version

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    school = project["project"]["optional-dependencies"]["school"]
    install("test-tools", project["dependency-groups"]["dev"] + school)
    if shutil.which("chromium"):
        return
    if shutil.which("apt-get") and platform.freedesktop_os_release()["ID"] == "debian":
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        run(*apt, "update", "-qq")
        run(*apt, "install", "-qqy", "--no-install-recommends", "chromium", "fonts-noto-cjk")
    else:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if sys.platform == "win32":  # its exec would return to the prompt at once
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
