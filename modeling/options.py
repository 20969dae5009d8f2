"""The options that decide what model is trained, and on which folds it is judged."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Annotated

from sequela.core.names import as_list
from sequela.core.options import MinCell, Option, Options, Seed, Threads, faults_of
from sequela.privacy import DEFAULT_MIN_CELL

Settings = dict[str, str | float | list[str] | None]
"""How a model was made, as its model.json records it."""

# For `--help`, which cannot wait for the modules that define them. A test keeps the two alike.
METHOD_NAMES = "br, cc, bcc-i, bcc-c, lc, ps, cdn, rakel, homer, elppjd-ls, elppjd-sb, auto"
CLASSIFIER_NAMES = "xgboost, svm, naive-bayes, mlp, knn, forest, logistic, tree, dense-net"
MLSMOTE_NAMES = "mlsmote-ranking, mlsmote-union, mlsmote-intersection"
MULTI_LABEL_OPTIONS = ("method", "base", "decode", "resample", "param")


@dataclass(frozen=True, kw_only=True)
class ModelOptions(Options):
    recipe: Annotated[
        str,
        Option(
            "The kind of model. default blends XGBoost with logistic regression, logistic is a lasso that"
            " can be printed, hazard models the time to the event, and paper is the published Long COVID "
            "model.",
            choices=("default", "logistic", "hazard", "paper"),
        ),
    ] = "default"
    time: Annotated[
        str | None,
        Option(
            "For the recipe hazard on a table: the column with the time to the event, or to the last "
            "contact.",
            "COLUMN",
        ),
    ] = None
    horizon: Annotated[
        float | None,
        Option(
            "For the recipe hazard on a table: the time by which the risk is wanted, in the unit of --time.",
            "N",
        ),
    ] = None
    competing: Annotated[
        str | None,
        Option(
            "For the recipe hazard on a table: the column that marks a competing event, such as died or "
            "status=2.",
            "COLUMN[=VALUE]",
        ),
    ] = None
    trials: Annotated[
        int | None,
        Option(
            "How many settings of the trees to try. More take longer. Default: the recipe's own number.",
            "N",
            at_least=1,
            at_most=1_000,
        ),
    ] = None
    seed: Seed = 0
    folds: Annotated[
        int,
        Option(
            "How many folds the persons are dealt into, to judge the model.", "N", at_least=2, at_most=100
        ),
    ] = 5
    holdout: Annotated[
        str | None,
        Option(
            "With site, hold out whole sites, to see how the model does at one that it has not seen.",
            choices=("site",),
        ),
    ] = None
    threshold: Annotated[
        str | float | None,
        Option(
            "Who is flagged. f1 balances misses against false alarms, sensitivity:0.8 finds that share of"
            " the cases, top:5% takes the highest risks, and a number is a fixed risk. Default: f1, or "
            "0.2 for the recipe paper.",
            "RULE",
        ),
    ] = None
    prevalence: Annotated[
        float | None,
        Option(
            "The population's share of cases, where the rows are a sample with another. The risks are "
            "corrected to it.",
            "SHARE",
        ),
    ] = None
    method: Annotated[
        str | None, Option(f"The method for several labels: {METHOD_NAMES}. Default: br.", "NAME")
    ] = None
    base: Annotated[
        str | None,
        Option(
            f"The classifier that the method is built from: stratified, {CLASSIFIER_NAMES}, or search to "
            "choose one. Default: stratified for br, and forest for the others.",
            "NAME",
        ),
    ] = None
    decode: Annotated[
        str | None,
        Option(
            "How several labels' risks become flags: the likeliest set, a threshold for each label, or "
            "the best expected jaccard. Default: threshold, or jaccard for the method auto.",
            "set|threshold|jaccard",
        ),
    ] = None
    resample: Annotated[
        str | None,
        Option(f"Add invented rows for rare labels, in each training fold: {MLSMOTE_NAMES}.", "NAME"),
    ] = None
    param: Annotated[
        str | Sequence[str] | None, Option("A setting of the method, such as k=4. Repeatable.", "NAME=VALUE")
    ] = None
    min_cell: MinCell = DEFAULT_MIN_CELL
    threads: Threads = None

    @property
    def asks_for_method(self) -> bool:
        """Whether even a single label gets a multi-label method."""
        return bool(self.given(*MULTI_LABEL_OPTIONS))

    def faults(self) -> Iterator[str]:
        # Imported here, so that `--help` loads no large library.
        from sequela.modeling.stratified.calibration import ThresholdRule

        yield from super().faults()
        yield from share_faults("--prevalence", self.prevalence)
        if self.recipe == "logistic" and self.trials is not None:
            yield "--trials is for trees, and --recipe logistic has none. Leave it out."
        yield from self._faults_of_time()
        if (rule := self.threshold) is not None:
            yield from faults_of(lambda: ThresholdRule.parse(rule))

    def _faults_of_time(self) -> Iterator[str]:
        if self.recipe != "hazard":
            for flag in self.given("time", "horizon", "competing"):
                yield f"{flag} is for a model of the time to an event. Add --recipe hazard, or leave it out."
            return
        if self.horizon is not None and not 0 < self.horizon < math.inf:
            yield "--horizon must be above 0, in the unit of --time."
        for flag in self.given(*MULTI_LABEL_OPTIONS):
            yield f"{flag} is for multi-label models, and --recipe hazard takes one outcome. Leave it out."

    def settings(self) -> Settings:
        """The options that are set. The number of cores changes no result."""
        values = {field.name: getattr(self, field.name) for field in fields(ModelOptions)}
        values |= {"param": as_list(self.param) or None, "threads": None}
        return {name: value for name, value in values.items() if value is not None}


def share_faults(flag: str, share: float | None) -> Iterator[str]:
    if share is not None and not 0 < share < 1:
        yield f"{flag} is a share between 0 and 1: write 0.05 for 5%."
