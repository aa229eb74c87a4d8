"""Putting MkDocs's theme around a site's pages, and starting MkDocs only if that takes it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from .loader import Project
from .loader.memo import Memo
from .loader.prints import print_of
from .loader.settings import CONFIG
from .site.assets import SiteFiles
from .site.contents import Contents
from .site.frames import Frames, depth_of
from .site.stage import Stage

if TYPE_CHECKING:
    from .engines import MkDocs

# A tag such as !ENV, or another file.
_DEPENDS_ON_MORE = re.compile(rb"(?<![^\s\[{,])![\w!<]|INHERIT")


class Framer:
    """`work` and `built` are folders of its own. Keep one for as long as the settings hold."""

    def __init__(self, project: Project, memo: Memo, work: Path, built: Path) -> None:
        self._project = project
        self._memo = memo
        self._stage = Stage(work)
        self._built = built
        self._frames = Frames()
        self._started: tuple[dict[str, bytes], MkDocs] | None = None
        config = project.root / CONFIG
        self._config = config.read_bytes() if config.exists() else b""

    def files(self, contents: Contents) -> SiteFiles:
        """The site, with its pages whole."""
        depth = max(depth_of(address) for address in contents.files if address.endswith(".md"))
        inputs = print_of(self._config, self._project.settings, contents.frame, depth)
        theme = self._memo.get("theme", inputs)
        if theme is None:
            mkdocs = self._mkdocs(contents.frame)
            if mkdocs.is_extended:
                return mkdocs.whole_site(contents)
            theme = mkdocs.theme(contents, depth)
            if not (mkdocs.has_warned or _DEPENDS_ON_MORE.search(self._config)):
                self._memo.put("theme", inputs, theme)
        return self._frames.around(contents, theme)

    def _mkdocs(self, frame: dict[str, bytes]) -> MkDocs:
        """It reads its templates only once, so another frame takes another start."""
        from .engines import MkDocs

        if not self._started or self._started[0] != frame:
            self._started = (frame, MkDocs(self._project, self._stage, self._built))
        return self._started[1]
