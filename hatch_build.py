"""Hooks for building a wheel: they read requirements.txt, and build the page."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


def requirements(root: str, *, for_building: bool) -> list[str]:
    """A blank line parts what the app needs from what building its page needs."""
    part = Path(root, "requirements.txt").read_text(encoding="utf-8").split("\n\n")[for_building]
    return [line for line in part.splitlines() if not line.startswith("#")]


class Dependencies(MetadataHookInterface):  # type: ignore[misc]
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["dependencies"] = requirements(self.root, for_building=False)


class Page(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        return requirements(self.root, for_building=True)

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        bundle = runpy.run_path(str(Path(self.root, "app", "bundle.py")))
        if bundle["is_stale"]():
            bundle["build"]("deno")  # find_deno_bin misses it in an isolated build; PATH has it
