"""The example in docs/strategies.md, copied into a checkout as a newcomer would copy it."""

import re

from app.translations import LANGUAGES
from tests.harness import ROOT

GUIDE = (ROOT / "docs" / "strategies.md").read_text(encoding="utf-8")


def add_the_guides_strategy(checkout):
    strategy = checkout / "app" / "search" / "strategies" / "middle"
    strategy.mkdir()
    for name, code in re.findall(r"^`(\w+\.py)`[^\n]*:\n\n```python\n(.*?)```", GUIDE, re.S | re.M):
        (strategy / name).write_text(code, encoding="utf-8")
    [words] = re.findall(r"```toml\n(.*?)```", GUIDE, re.S)
    for lang in LANGUAGES:
        (checkout / "app" / "translations" / lang / "middle.toml").write_text(words, "utf-8")
