"""What a command asks of its source: which columns are predictors, and which rows are kept."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import polars as pl

from sequela.core.errors import InputError
from sequela.core.names import as_list, some_names
from sequela.datasets.timing import Timing
from sequela.modeling.data.columns import find_column, matching
from sequela.modeling.data.dataset import Dataset, Flags
from sequela.modeling.data.strata import Strata
from sequela.options.source import SourceOptions


@dataclass(frozen=True)
class Request:
    options: SourceOptions
    strata: str | None = None
    """`age:15,45,65` or `none`. By default a predictor named age makes the strata."""
    date: str | None = None
    """The column of a table that dates its rows. By default it is the only date column, if there is one."""
    wants_dates: bool = False
    """Whether the run needs that column, so that a fault in it is an error."""
    multiclass: bool = False
    controls_per_case: float | None = None
    use_race: bool = False
    timing: Timing | None = None
    """Asks for each row's follow-up, and for the rows too whose follow-up ended early."""
    like: Dataset | None = None
    """For a test set: the training data, whose labels and predictors it must have."""
    shares_options: bool = False
    """Whether another source has the same options, which may apply there if not here."""

    @property
    def labels(self) -> list[str]:
        return self.like.labels.columns if self.like else as_list(self.options.label)

    @property
    def features(self) -> list[str]:
        return self.like.features.columns if self.like else as_list(self.options.features)

    @property
    def ignore(self) -> list[str]:
        return [] if self.like else as_list(self.options.ignore)


def choose_columns(
    columns: list[str],
    reasons: dict[str, str | None],
    named: set[str],
    of_race: Collection[str],
    request: Request,
) -> tuple[list[str], dict[str, str], Strata | None]:
    """The predictors among `reasons`' columns, those that are left out with why, and the strata."""
    wanted = set(matching(request.features or ["*"], columns, "--features"))
    ignored = set(matching(request.ignore, columns, "--ignore"))
    strata = None
    if request.strata and request.strata.strip().lower() != "none":
        asked = Strata.parse(request.strata)
        strata = Strata(matching([asked.column], list(reasons), "--strata")[0], asked.cuts)
        if strata.column in ignored:
            raise InputError(
                f"--strata makes {strata.column!r} a predictor, and --ignore names it. Drop one."
            )
        wanted, named = wanted | {strata.column}, named | {strata.column}
    predictors, not_used = [], {}
    for name, reason in reasons.items():
        if name not in wanted or name in ignored:
            continue
        if name in of_race and not request.use_race:
            reason = "race, which is only audited"
        if reason and name not in named:
            not_used[name] = reason
        else:
            predictors.append(name)
    if not predictors:
        raise InputError("No column is left to predict from. Name some with --features.")
    if not request.strata and (age := find_column(predictors, ["age"])):
        strata = Strata(age)
    return predictors, not_used, strata


def keep_rows(y: pl.DataFrame, request: Request) -> tuple[Flags, Flags, float]:
    """The rows that have a label, those of them that are kept, and the weight of a kept non-case."""
    labelled = y.select(pl.any_horizontal(pl.all().is_not_null())).to_series().to_numpy()
    if not labelled.any():
        raise InputError(
            f"No row has a value for {some_names(y.columns)}. Check --label or, in a build folder, see why "
            "each is null in outcome_details."
        )
    if request.controls_per_case is None:
        return labelled, labelled, 1.0
    if y.width > 1:
        raise InputError("--controls-per-case takes one label. Name it with --label.")
    case = y.to_series().fill_null(0).to_numpy() > 0
    controls = np.flatnonzero(labelled & ~case)
    wanted = max(round(request.controls_per_case * case.sum()), 1)
    if wanted >= len(controls):
        return labelled, labelled, 1.0
    kept = case.copy()
    kept[np.random.default_rng(request.options.seed).choice(controls, wanted, replace=False)] = True
    return labelled, kept, len(controls) / wanted
