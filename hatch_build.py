"""Puts the prepared runtime in the wheel, so that an author who installs it needs only Python."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RuntimeHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout prepares it on its first build
        sys.path.insert(0, str(Path(self.root, "generator")))
        from rulebinder.errors import UserError
        from rulebinder.runtime.prepare import prepared
        from rulebinder.runtime.press import prepared_press
        from rulebinder.runtime.scripts import prepared_scripts

        try:
            prepared_press(prepared())
            prepared_scripts()
        except UserError as error:
            self.app.abort(str(error))
        build_data["force_include"]["site_templates"] = "rulebinder/site_templates"
