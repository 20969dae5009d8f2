"""What a stored result records about how it was made."""

import hashlib
import json
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sequela.core.errors import InputError

BUILD_FORMAT_VERSION = 2
"""Of a build folder. It stands here because `query` reads builds, and loads nothing of `etl`."""


def versions(*libraries: str) -> dict[str, str]:
    """The versions of Python, of this package and of the named distributions."""
    return {"python": platform.python_version()} | {name: version(name) for name in ("sequela", *libraries)}


def content_hash(content: Any) -> str:
    """A SHA-256 of JSON-ready content that does not depend on the order of keys."""
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    """Read a stored JSON file, refusing a damaged one or one with a later `format_version`."""
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
        is_newer = content["format_version"] > newest
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError(f"{path} is missing or damaged. Restore it, or make the folder again.") from None
    if is_newer:
        raise InputError(
            f"{path} has format_version {content['format_version']}, and this release reads up to {newest}. "
            "Upgrade Sequela."
        )
    return content
