"""The options of `stage`."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Any

from sequela.core.options import AS_FRAMES, Argument, Out, Overwrite
from sequela.etl.options import ExtractOptions


@dataclass(frozen=True)
class StageCommand(ExtractOptions):
    source: Annotated[
        str | Path | Mapping[str, Any],
        Argument(
            "An OMOP extract: a folder, a file, or the URL of a database or a bucket.",
            takes_url=True,
            in_python=AS_FRAMES,
        ),
    ]
    out: Out
    _: KW_ONLY
    overwrite: Overwrite = False
