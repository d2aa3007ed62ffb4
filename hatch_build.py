"""Hooks for building a wheel: they read requirements.txt, and build the page."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


def requirements(root: str, *, for_building: bool) -> list[str]:
    lines = Path(root, "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = (line for line in lines if line and not line.startswith("#"))
    return [line for line in listed if line.startswith("deno") == for_building]


class Dependencies(MetadataHookInterface):  # type: ignore[misc]
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["dependencies"] = requirements(self.root, for_building=False)


class Page(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        return requirements(self.root, for_building=True)

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        bundle = runpy.run_path(str(Path(self.root, "app", "bundle.py")))
        if bundle["is_stale"]():
            bundle["build"]()
