"""The options of `backtest`."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from sequela.core.names import Names, comma_list
from sequela.core.options import Option, Out, Overwrite, Threads, faults_of
from sequela.options.source import DateColumn, SourceArgument, SourceOptions, StrataOption

PLAIN = "xgboost"
_LONGEST_GAP = 36_500


@dataclass(frozen=True)
class BacktestCommand(SourceOptions):
    source: SourceArgument
    out: Out
    _: KW_ONLY
    label: Annotated[Names, Option("The one column to predict. Default: a build's only outcome.", "NAME")] = (
        None
    )
    date: DateColumn = None
    recipe: Annotated[
        str | None,
        Option(
            "The kind of model: default, logistic or paper as for train, or xgboost for XGBoost at its "
            "defaults.",
            "NAME",
        ),
    ] = None
    strategy: Annotated[
        Names,
        Option(
            "What each model learns from: monthly for the latest month with known labels, or accumulated "
            "for all such months. Default: both.",
            "A,B",
        ),
    ] = None
    gap: Annotated[
        int | None,
        Option(
            "The days that pass before a label is known, counted from the row's date, or in a build from "
            "the end of the outcome's window.",
            "DAYS",
            at_least=0,
            at_most=_LONGEST_GAP,
        ),
    ] = None
    resample: Annotated[
        str,
        Option(
            "With smote, add invented cases to the training months. It is for the recipe xgboost.",
            choices=("none", "smote"),
        ),
    ] = "none"
    threshold: Annotated[
        str | float | None,
        Option(
            "Who is flagged: f1, sensitivity:0.8, top:5% or a fixed risk, as for train. Default: the "
            "recipe's rule.",
            "RULE",
        ),
    ] = None
    trials: Annotated[
        int | None,
        Option("How many settings of the trees to try in each fit.", "N", at_least=1, at_most=1_000),
    ] = None
    strata: StrataOption = None
    waterfall: Annotated[
        Names,
        Option(
            "Explain a high risk from each of these months, such as 2020-10. Default: the two months "
            "between which AUROC changes most.",
            "YYYY-MM,...",
        ),
    ] = None
    threads: Threads = None
    overwrite: Overwrite = False

    @property
    def chosen_recipe(self) -> str:
        """No recipe of `train` resamples one label, so `resample` on its own asks for the plain one."""
        if self.recipe:
            return self.recipe.strip().lower()
        return "default" if self.resample == "none" else PLAIN

    @property
    def strategies(self) -> list[str]:
        from sequela.modeling.experiments.months import STRATEGIES

        return comma_list(self.strategy) or list(STRATEGIES)

    def faults(self) -> Iterator[str]:
        from sequela.modeling.experiments.candidates import check_names
        from sequela.modeling.experiments.months import STRATEGIES
        from sequela.modeling.recipes import RECIPES
        from sequela.modeling.stratified.calibration import ThresholdRule

        yield from super().faults()
        recipe, threshold = self.chosen_recipe, self.threshold
        names = ("--strategy", self.strategies, STRATEGIES), ("--recipe", [recipe], [*RECIPES, PLAIN])
        yield from faults_of(lambda: check_names(*names))
        if recipe == PLAIN:
            for flag in self.given("trials", "strata"):
                yield f"{flag} is for train's recipes, and {PLAIN} has no use for it. Leave it out."
        elif self.resample != "none":
            yield f"--resample is for --recipe {PLAIN}, since train's recipes never resample one label."
        if threshold is None:
            return
        if unreadable := faults_of(lambda: ThresholdRule.parse(threshold)):
            yield from unreadable
        elif recipe == PLAIN and ThresholdRule.parse(threshold).kind != "fixed":
            yield f"--recipe {PLAIN} learns no threshold. Give --threshold a risk, such as 0.2."
