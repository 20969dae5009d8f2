"""`load_dataset`: a build folder or a table as the rows that a model learns from."""

from sequela.core.options import takes
from sequela.datasets.load import load_source
from sequela.modeling.data.dataset import Dataset
from sequela.options.source import DatasetOptions


@takes(DatasetOptions)
def load_dataset(options: DatasetOptions) -> Dataset:
    """Read a build folder or a table as `train` does, to fit a model of your own.

    Returns:
        A `Dataset` of the rows that have a label. It has their `features`, `labels` and `keys`, and in
        `persons` a number that keeps each person's rows together in cross-validation. `context` has each
        row's date, age, sex, race and site, as far as the source has them, and `not_used` says why a column
        is no predictor. A build's covariates are the last column of `features`, as a list for each row,
        which the recipes take.

    Example:
        from sequela.modeling.logistic import LassoLogistic

        data = load_dataset("demo/build", features=["age", "*__acute"])
        model = LassoLogistic().fit(data.features, data.y(), groups=data.persons)
    """
    return load_source(
        options.source,
        options,
        strata=options.strata,
        date=options.date,
        multiclass=options.multiclass,
        controls_per_case=options.controls_per_case,
        like=options.like,
    )
