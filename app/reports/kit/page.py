"""The one renderer. A report is a single HTML file that loads nothing from a network."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sequela.core import formats
from sequela.reports.kit.hidden_cells import with_spans


@dataclass(frozen=True)
class Table:
    headers: list[str]
    rows: list[list[Any]]


def write_page(path: Path, template: str, **context: Any) -> None:
    """Render `templates/<template>`, which extends `base.html`, to `path`.

    Pass `disclosure` for the note on small counts, or `private=True` for a page about individuals.
    With `is_synthetic=True` the page says that its figures are of no real patients.
    """
    page = render(template, **{"disclosure": None, "private": False, "is_synthetic": False} | context)
    path.write_text(page, encoding="utf-8", errors="replace")


def render(template: str, /, **context: Any) -> str:
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("sequela.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=formats.number, percent=formats.percent, interval=formats.interval)
    environment.filters["with_spans"] = with_spans
    environment.globals["sequela_version"] = version("sequela")
    return environment
