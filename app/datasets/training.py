"""The rows that `train` learns from, and those of `--test` that can judge its model."""

from itertools import islice
from pathlib import Path

import polars as pl

from sequela.concepts.compare import label_differences, predictor_differences
from sequela.concepts.study import Study
from sequela.core.errors import InputError
from sequela.core.frames import Frame, path_or_frame
from sequela.core.progress import log
from sequela.datasets import hierarchy
from sequela.datasets.load import load_source
from sequela.datasets.shared_ids import SharedIds
from sequela.datasets.timing import Timing
from sequela.etl.folder import BuildFolder
from sequela.modeling.data.covariates import COVARIATES, covariate_names
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.encode import plain_text
from sequela.options.train import TrainCommand

_DIFFERENCES_NAMED = 10
_PREDICTORS_COMPARED, _ROWS_LOOKED_AT, _MOST_ALIKE = 8, 1_000, 0.8


def load_training_data(options: TrainCommand) -> tuple[Dataset, Dataset | None]:
    """The training rows, and the test rows if there are any."""
    timing = Timing.of(options.settings())
    dataset = load_source(
        options.source,
        options,
        strata=options.strata,
        controls_per_case=options.controls_per_case,
        use_race=options.recipe == "paper",
        timing=timing,
        test=options.test,
    )
    if dataset.labels.width > 1 and (given := options.given("prevalence", "test_prevalence", "person")):
        raise InputError(f"{given[0]} takes one label. Leave it out, or name one with --label.")
    if options.controls_per_case is not None and dataset.control_weight == 1:
        log.info("There are no more non-cases than --controls-per-case asks for, so all are kept.")
    if options.test is None:
        return dataset, None
    test = load_source(options.test, options, timing=timing, like=dataset)
    test = unseen_rows(test, dataset, path_or_frame(options.test), options.shared_ids)
    if dataset.has_covariates and hierarchy.has_ancestors(dataset):
        concepts = hierarchy.concepts_among(covariate_names(dataset.features[COVARIATES]).to_list())
        trained = hierarchy.hierarchy_under(BuildFolder(str(options.source)), concepts)
        hierarchy.refuse_another_hierarchy(trained, concepts, BuildFolder(str(options.test)))
    return dataset, test


def hierarchy_to_carry(options: TrainCommand, dataset: Dataset) -> bytes | None:
    """For a model of this dataset's columns, if its study has ancestors."""
    if not hierarchy.has_ancestors(dataset):
        return None
    return hierarchy.hierarchy_for_model(BuildFolder(str(options.source)), dataset.features.columns)


def row_of_person(dataset: Dataset, options: TrainCommand) -> int | None:
    """The first row of `--person`."""
    if options.person is None:
        return None
    rows = (plain_text(dataset.keys.to_series()) == str(options.person).strip().lower()).arg_true()
    if rows.is_empty():
        key = dataset.keys.columns[0]
        raise InputError(f"--person is no {key} of the training rows. Choose one with a label.")
    return int(rows[0])


def unseen_rows(test: Dataset, training: Dataset, path: Path | Frame, shared_ids: str | None) -> Dataset:
    """The rows of `test` that were built in the same way, and are of persons that training has not seen."""
    if test.study and training.study:
        studies = Study.model_validate(training.study), Study.model_validate(test.study)
        _compare_studies(*studies, training.labels.columns, path)
    if training.id_column is None:
        if test.features.equals(training.features):
            raise InputError(f"{path} holds the same rows as the training data. Give --test other persons.")
        log.warning("With no --id, persons in both the training and the test data cannot be left out.")
        return test
    if test.id_column is None:
        raise InputError(
            f"{path} needs the column {training.id_column}, to leave out persons seen in training."
        )
    telling = list(islice(filter(_tells_persons_apart, training.plain_features), _PREDICTORS_COMPARED))
    names = [column.name for column in telling]
    shared = SharedIds(_traits(training, names), _traits(test, names))
    if not shared.rows.any():
        return test
    if not shared.are_same_persons(shared_ids):
        log.info("Some test ids are also among training's, but are taken for other persons' and kept.")
        return test
    if shared.rows.all():
        raise InputError(
            f"Every person of {path} is in the training data too. Give --test other persons or, if the "
            "sources only number their persons alike, add --shared-ids other."
        )
    log.info("Some test rows are of persons seen in training, and are left out.")
    return test.take(~shared.rows)


def _tells_persons_apart(predictor: pl.Series) -> bool:
    """A rare flag does not: two strangers who both have it would look alike beyond chance."""
    values = predictor.gather_every(len(predictor) // _ROWS_LOOKED_AT + 1)
    return int(values.unique_counts().to_numpy().max()) <= _MOST_ALIKE * len(values)


def _traits(data: Dataset, predictors: list[str]) -> pl.DataFrame:
    """Each row's id, and what would be much the same in another row of that person."""
    traits = {name: data.context[name] for name in ("date", "age", "sex") if name in data.context}
    traits["outcome"] = data.labels.to_series()
    traits |= {f"predictor_{place}": data.features[name] for place, name in enumerate(predictors)}
    return pl.DataFrame({"id": data.keys.to_series(), **traits})


def _compare_studies(training: Study, test: Study, labels: list[str], path: Path | Frame) -> None:
    found = predictor_differences(training, test) + label_differences(training, test, labels)
    if faults := [str(difference) for difference in found if not difference.is_of_vocabulary]:
        raise InputError(
            f"{path} has another study. Build it with the same one.", *faults[:_DIFFERENCES_NAMED]
        )
    # Another vocabulary gives other descendants, which is part of testing on outside data.
    for difference in found[:_DIFFERENCES_NAMED]:
        log.warning(f"The vocabulary of {path} gives a set other members. {difference}")
