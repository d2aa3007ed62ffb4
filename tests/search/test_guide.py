"""The example in docs/strategies.md, copied as a newcomer would, is a whole strategy."""

import re
import shutil
import subprocess
import sys

from tests.harness import ROOT

GUIDE = (ROOT / "docs" / "strategies.md").read_text(encoding="utf-8")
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
    strategy = tmp_path / "app" / "search" / "strategies" / "middle"
    strategy.mkdir()
    for name, code in re.findall(r"^`(\w+\.py)`[^\n]*:\n\n```python\n(.*?)```", GUIDE, re.S | re.M):
        (strategy / name).write_text(code, encoding="utf-8")
    [words] = re.findall(r"```toml\n(.*?)```", GUIDE, re.S)
    for lang in ("en", "zh"):
        (tmp_path / "app" / "translations" / lang / "middle.toml").write_text(words, "utf-8")

    [tests] = re.findall(r"`pytest (tests/[^`]+)`", GUIDE)
    for command in (["-m", "pytest", *tests.split(), "-k", "middle"], ["-c", ASK_FOR_LISTING]):
        ran = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True)
        assert ran.returncode == 0, (ran.stdout + ran.stderr).decode(errors="replace")
