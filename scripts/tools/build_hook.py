"""Puts the workflow into the wheel, under `polysum/bundle`, in the layout of a clone."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleWorkflow(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        scripts = [f"scripts/{path.name}" for path in Path(self.root, "scripts").glob("*.py")]
        for path in "workflow", "config", "envs", "resources", *scripts:
            build_data["force_include"][path] = f"polysum/bundle/{path}"
