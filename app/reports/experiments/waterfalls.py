"""The private page of `backtest`: one row's prediction in chosen months."""

from collections.abc import Sequence
from itertools import pairwise
from math import isnan
from pathlib import Path

from sequela.core.progress import log
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.experiments.backtest import EXPLAINED_ROWS, Month
from sequela.reports.kit.page import write_page
from sequela.reports.kit.waterfall import waterfall


def write_waterfalls(folder: Path, data: Dataset, months: Sequence[Month], chosen: Sequence[str]) -> None:
    """Write private/waterfalls.html: for the chosen months, or the two between which AUROC moved most."""
    images: dict[str, list[tuple[str, object]]] = {}
    wanted = chosen or _largest_change(months)
    for month in (month for month in months if month.month in wanted):
        if (found := month.drivers) is None:
            if chosen:
                log.warning(f"No {month.strategy} waterfall for {month.month}: {month.note}.")
            continue
        about, values = f"One row's prediction in {month.month}", list(found.row.values())
        names = list(map(data.describe, found.row))
        image = waterfall(about, found.base, found.contributions, names, values, width=5.6)
        images.setdefault(month.month, []).append((month.strategy, image))
    (folder / "private").mkdir()
    write_page(
        folder / "private" / "waterfalls.html",
        "waterfalls.html",
        private=True,
        label=data.describe(data.labels.columns[0]),
        images=dict(sorted(images.items())),
        explained=EXPLAINED_ROWS,
    )


def _largest_change(months: Sequence[Month]) -> list[str]:
    explained = [month for month in months if month.drivers]
    changes = [
        (abs(change), [before.month, after.month])
        for before, after in pairwise(explained)
        if before.strategy == after.strategy
        and not isnan(change := after.metrics["auroc"].value - before.metrics["auroc"].value)
    ]
    return max(changes)[1] if changes else [month.month for month in explained[-1:]]
