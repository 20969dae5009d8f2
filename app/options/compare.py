"""The options of `compare`."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from sequela.core.names import Names, comma_list
from sequela.core.options import Option, Out, Overwrite, Threads, faults_of
from sequela.modeling.options import CLASSIFIER_NAMES, METHOD_NAMES, MLSMOTE_NAMES
from sequela.options.source import SourceArgument, SourceOptions, StrataOption

_METHODS = (
    f"The methods to compare. For one label: {CLASSIFIER_NAMES} (default: logistic,forest,xgboost). "
    f"For several: {METHOD_NAMES} (default: br,cc,ps). Or all, for every one."
)
_RESAMPLERS = (
    f"The ways of adding rows for rare labels to compare: none (the default), smote, {MLSMOTE_NAMES} or all."
)
_SELECTORS = (
    "The ways of cutting down the predictors to compare: none (the default), relief, boruta, ridge, pca, "
    "rff or all."
)
_BASE = (
    f"The multi-label methods' classifier: {CLASSIFIER_NAMES}, or search to choose one on inner folds. "
    "Default: forest."
)


@dataclass(frozen=True)
class CompareCommand(SourceOptions):
    source: SourceArgument
    out: Out
    _: KW_ONLY
    methods: Annotated[Names, Option(_METHODS, "A,B")] = None
    resample: Annotated[Names, Option(_RESAMPLERS, "A,B")] = None
    select: Annotated[Names, Option(_SELECTORS, "A,B")] = None
    base: Annotated[str | None, Option(_BASE, "NAME")] = None
    param: Annotated[
        Names, Option("Try several values of a setting, as in rakel.k=3,4,5. Repeatable.", "NAME.SETTING=A,B")
    ] = None
    decode: Annotated[
        str | None, Option("How several labels' risks become flags.", choices=("set", "threshold", "jaccard"))
    ] = None
    folds: Annotated[int, Option("How many folds each cross-validation has.", "N", at_least=2)] = 5
    repeats: Annotated[
        int, Option("How many times to cross-validate, each with new folds.", "N", at_least=1)
    ] = 1
    profile: Annotated[bool, Option("Describe how each predictor relates to each label.")] = True
    strata: StrataOption = None
    threads: Threads = None
    overwrite: Overwrite = False

    @property
    def base_name(self) -> str | None:
        return self.base.strip().lower() if self.base else None

    def faults(self) -> Iterator[str]:
        from sequela.modeling.classifiers import CLASSIFIERS
        from sequela.modeling.experiments.candidates import ALL, BASES, NONE, check_names
        from sequela.modeling.multilabel.methods import METHODS
        from sequela.modeling.resampling import RESAMPLERS
        from sequela.modeling.selection import SELECTORS

        yield from super().faults()
        names = (
            ("--methods", comma_list(self.methods), [*CLASSIFIERS, *METHODS, ALL]),
            ("--resample", comma_list(self.resample), [NONE, *RESAMPLERS, ALL]),
            ("--select", comma_list(self.select), [NONE, *SELECTORS, ALL]),
            ("--base", [self.base_name] if self.base_name else [], BASES),
        )
        yield from faults_of(lambda: check_names(*names))
