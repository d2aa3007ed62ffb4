"""The example in docs/strategies.md, copied as a newcomer would, is a whole strategy."""

import re
import shutil
import subprocess
import sys

from tests.guide import GUIDE, add_the_guides_strategy
from tests.harness import ROOT

ASK_FOR_LISTING = """
from app.api import requests
answer = requests.answer("listing", {"n": 4, "algo": "middle"})
assert answer["python"]["lines"] and answer["cpp"] is None
"""


def test_the_guides_example_passes_the_tests_that_the_guide_names(tmp_path):
    for folder in ("app", "docs", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    # The page is not copied, and the shared set-up would try to build it.
    (tmp_path / "tests" / "conftest.py").unlink()
    add_the_guides_strategy(tmp_path)

    [tests] = re.findall(r"`pytest (tests/[^`]+)`", GUIDE)
    for command in (["-m", "pytest", *tests.split(), "-k", "middle"], ["-c", ASK_FOR_LISTING]):
        ran = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True)
        assert ran.returncode == 0, (ran.stdout + ran.stderr).decode(errors="replace")
