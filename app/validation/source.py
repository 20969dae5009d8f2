"""An extract, a build or a table as the labelled rows that a stored model can be judged on."""

from dataclasses import replace
from pathlib import Path
from typing import cast

import polars as pl

from sequela.concepts.study import Study
from sequela.core.errors import InputError, QualityGateError
from sequela.core.frames import Frame, path_or_frame
from sequela.core.names import as_list, some_names
from sequela.datasets.build import from_build
from sequela.datasets.request import Request
from sequela.datasets.timing import Timing
from sequela.etl.folder import KEY, BuildFolder
from sequela.modeling.data.columns import find_column
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.strata import Strata
from sequela.modeling.data.values import spelled_as
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.scoring.tallies import Yardstick
from sequela.modeling.stored_model import StoredModel
from sequela.options.source import SourceOptions
from sequela.options.validate import ValidateCommand
from sequela.scoring import population
from sequela.scoring.input import OF_BUILDING, Kind, kind_of

_OF_TABLES = ("id", "label", "positive", "negative", "null")
_OF_EXTRACTS = (*OF_BUILDING, "as_of", "exclude_site", "engine", "master", "spark")
_NOT_FOR: dict[Kind, tuple[str, ...]] = {
    "an extract": _OF_TABLES,
    "a build folder": (*_OF_TABLES, *_OF_EXTRACTS, "encoding", "date_format"),
    "a table": _OF_EXTRACTS,
}


def refuse_unfit_model(model: StoredModel, options: ValidateCommand) -> None:
    if model.windows and options.prevalence is not None:
        raise InputError(
            "--prevalence is for a sample, and a hazard model needs a whole cohort. Leave it out."
        )
    if model.is_multi_label and options.prevalence is not None:
        raise InputError("--prevalence takes a model of one label. Leave it out.")


def open_source(model: StoredModel, options: ValidateCommand, work: Path) -> BuildFolder | Path | Frame:
    """A build, or a table's path or frame. An extract is built in the empty folder `work`."""
    kind = kind_of(options.source, options)
    # What a build calls its id and its labels is no mistake to repeat.
    is_repeated = {"--id": options.id == KEY[0], "--label": tuple(as_list(options.label)) == model.labels}
    if misplaced := [flag for flag in options.given(*_NOT_FOR[kind]) if not is_repeated.get(flag)]:
        raise InputError(
            *(f"{flag} does not apply to this source, {kind}. Leave it out." for flag in misplaced)
        )
    if kind == "an extract":
        return _build(model, options, work)
    if kind == "a build folder":
        build = BuildFolder(str(options.source))
        population.refuse_another_population(model, build)
        return build
    return path_or_frame(options.source)


def load_rows(
    source: BuildFolder | Path | Frame, model: StoredModel, yardstick: Yardstick, options: ValidateCommand
) -> Dataset:
    """The rows that have a label, with the model's names and strata."""
    if isinstance(source, BuildFolder):
        dataset = _of_build(source, model, yardstick)
    else:
        dataset = _of_table(source, model, yardstick, options)
    descriptions = {predictor.name: predictor.description for predictor in model.predictors}
    return replace(
        dataset, strata=_strata(model), descriptions=descriptions | dataset.descriptions, not_used={}
    )


def _build(model: StoredModel, options: ValidateCommand, folder: Path) -> BuildFolder:
    from sequela.etl.connect import Cdm
    from sequela.etl.pipeline import run_build

    # Scoring's study has no labels from a cohort file, which are needed here.
    study = population.study_for_extract(model, options)
    study = study.model_copy(update={"outcomes": Study.model_validate(model.study).outcomes})
    try:
        run_build(cast("Cdm", options.source), study, folder, options)
    except QualityGateError as error:
        way_out = "Nothing was written. `sequela check` writes the extract's quality report."
        raise QualityGateError(*error.faults, way_out) from None
    return BuildFolder(folder)


def _of_build(build: BuildFolder, model: StoredModel, yardstick: Yardstick) -> Dataset:
    if absent := [label for label in model.labels if label not in build.manifest.study.outcomes]:
        raise InputError(f"{build.path} has no outcome {some_names(absent)}, which the model predicts.")
    if model.study is None:
        columns = build.scan("features").collect_schema().names()
        model.find_predictors(columns, f"{build.path} lacks columns that the model needs")
    like = _outline(model, yardstick, list(model.labels), model.id_column)
    timing = _timing(model, of_build=True)
    dataset = from_build(
        build, Request(SourceOptions(), strata="none", use_race=True, timing=timing, like=like)
    )
    return _as_in_training(dataset, model, yardstick, list(model.labels))


def _of_table(
    path: Path | Frame, model: StoredModel, yardstick: Yardstick, options: ValidateCommand
) -> Dataset:
    # A run on a build folder needs neither DuckDB nor PyArrow.
    from sequela.datasets.keyed import refuse_encoding
    from sequela.datasets.table import from_table
    from sequela.etl.sources.table import open_table

    table = open_table(path, options.reading)
    refuse_encoding(table)
    model.find_predictors(table.columns, f"{path} lacks columns that the model needs")
    labels = _label_columns(path, table.columns, model, options)
    # Training's spellings of a case hold for the same column, and not for one that --label names.
    spellings = {} if options.given("label", "positive", "negative") else model.settings
    source_options = SourceOptions(
        id=options.id,
        positive=options.positive or spellings.get("positive"),
        negative=options.negative or spellings.get("negative"),
        null=[*as_list(model.settings.get("null")), *as_list(options.null)],
    )
    like = _outline(model, yardstick, labels, None if options.id else model.id_column)
    timing = _timing(model, of_build=False)
    dataset = from_table(
        table, Request(source_options, strata="none", use_race=True, timing=timing, like=like)
    )
    return _as_in_training(dataset, model, yardstick, labels)


def _timing(model: StoredModel, *, of_build: bool) -> Timing | None:
    """A hazard model's times are read as training's were."""
    if model.windows and of_build != (model.study is not None):
        kind = "an extract or a build folder" if model.study else "a table"
        raise InputError(f"This hazard model took its times from {kind}, and can be judged only on another.")
    return Timing.of(model.settings)


def _label_columns(
    path: Path | Frame, columns: list[str], model: StoredModel, options: ValidateCommand
) -> list[str]:
    """The table's column for each of the model's labels."""
    names = as_list(options.label) or list(model.labels)
    if len(set(names)) != len(model.labels):
        raise InputError(f"--label needs one column for each of {some_names(model.labels)}, in that order.")
    if sorted(names) == sorted(model.labels):
        names = list(model.labels)
    found = {name: name if name in columns else find_column(columns, [name]) for name in names}
    if absent := [name for name, column in found.items() if column is None]:
        raise InputError(
            f"{path} has no column {some_names(absent)}, and a model can be judged only where its outcome is "
            "known. If the column has another name, give that with --label."
        )
    return [column for column in found.values() if column]


def _outline(model: StoredModel, yardstick: Yardstick, labels: list[str], id_column: str | None) -> Dataset:
    """One made-up row, whose columns are of the kinds that training's were: text, flags and numbers."""
    values = {
        p.name: "" if p.is_text else True if p.name in yardstick.flags else 0.5 for p in model.predictors
    }
    return Dataset(
        features=pl.DataFrame(values),
        labels=pl.DataFrame(dict.fromkeys(labels, 0)),
        keys=pl.DataFrame({"row": 1}),
        persons=pl.Series([0]).to_numpy(),
        id_column=id_column,
    )


def _as_in_training(dataset: Dataset, model: StoredModel, yardstick: Yardstick, labels: list[str]) -> Dataset:
    """With training's names, order and spellings of values, so that each risk is the one `score` gives."""
    found = model.find_predictors(dataset.features.columns, "The source lacks columns that the model needs")
    features = []
    for predictor in model.predictors:
        column = dataset.features[found[predictor.name]]
        if predictor.is_text and predictor.name in yardstick.known_values:
            column = spelled_as(column, yardstick.known_values[predictor.name])
        features.append(column.alias(predictor.name))
    outcomes = [dataset.labels[column].alias(name) for column, name in zip(labels, model.labels, strict=True)]
    return replace(dataset, features=pl.DataFrame(features), labels=pl.DataFrame(outcomes))


def _strata(model: StoredModel) -> Strata | None:
    """A model of all labels at once has no strata of its own. Its results are given by age, as `train`'s."""
    if not isinstance(model.fitted, JointModel):
        return model.strata
    age = find_column([predictor.name for predictor in model.predictors if not predictor.is_text], ["age"])
    return Strata(age) if age else None
