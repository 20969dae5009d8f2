"""Neighbouring hidden cells of a table's row are shown as one, which says why."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from sequela.privacy.disclosure import HIDDEN


def with_spans(cells: Iterable[Any]) -> Iterator[tuple[Any, int]]:
    """Each cell and the columns that it covers. Of a run of hidden ones, the first covers them all."""
    for is_hidden, group in groupby(cells, _is_hidden):
        run = list(group)
        if is_hidden:
            yield run[0], len(run)
        else:
            yield from ((cell, 1) for cell in run)


def _is_hidden(cell: object) -> bool:
    """A cell is text, a number, a `Shown` or a model's `Figure`."""
    return cell == HIDDEN or getattr(cell, "is_hidden", False)
