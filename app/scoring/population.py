"""A model scores only its own population: the same study, with index dates from the same kind of source."""

import json

import polars as pl

from sequela.concepts.checks import CheckSetting, Limit
from sequela.concepts.compare import study_differences
from sequela.concepts.study import Study
from sequela.core.errors import InputError
from sequela.datasets.hierarchy import refuse_another_hierarchy
from sequela.etl.folder import QUALITY, BuildFolder
from sequela.etl.options import BuildOptions
from sequela.modeling.stored_model import StoredModel
from sequela.scoring.messages import capped

_EVALUATION = "evaluation.json"
_WORDS = {"study": "the study's index rules", "cohort_file": "a cohort file"}


def study_for_extract(model: StoredModel, options: BuildOptions) -> Study:
    """The model's frozen study. A label from the training cohort's file is not known for other persons."""
    if model.study is None:
        raise InputError(
            f"{model.path} was trained on a table, so it has no study to build an extract with. "
            "Give a table with the same columns."
        )
    if options.cohort:
        _refuse_other_source(model, "cohort_file", "Leave --cohort out")
    else:
        _refuse_other_source(model, "study", "Add --cohort FILE, with persons chosen as training's were")
    study = Study.model_validate(model.study)
    outcomes = {label: outcome for label, outcome in study.outcomes.items() if not outcome.column}
    # The suite and the need for deaths are about training's labels. Tonight's persons may all be alive.
    checks = study.checks | {"deathsRecorded": CheckSetting(tables={"death": Limit(severity="warn")})}
    own = {"concepts": _own_concepts(model), "own_hierarchy": model.hierarchy}
    covariates = study.covariates and study.covariates.model_copy(update=own)
    return study.model_copy(
        update={"outcomes": outcomes, "expectations": None, "checks": checks, "covariates": covariates}
    )


def refuse_another_population(model: StoredModel, build: BuildFolder) -> None:
    """In a build of another study, a predictor of the same name could mean something else."""
    if model.study is None:
        return
    if found := study_differences(Study.model_validate(model.study), build.manifest.study):
        raise InputError(
            f"{build.path} was built with another study than the model's. Give the extract itself, "
            "which the model builds with its own study. The differences:",
            *capped([str(difference) for difference in found]),
        )
    if model.hierarchy:
        trained = pl.scan_parquet(model.hierarchy.read_bytes())
        refuse_another_hierarchy(trained, _own_concepts(model), build)
    source = index_source_of_build(build)
    if source is not None:
        way_out = f"Build {build.path} again {'without' if source == 'cohort_file' else 'with'} --cohort"
        _refuse_other_source(model, source, way_out)


def index_source_of_model(model: StoredModel) -> str | None:
    """`study`, `cohort_file`, or None where a model of format 1 does not tell."""
    if model.index_source or model.study is None:
        return model.index_source
    study = Study.model_validate(model.study)
    needs_a_file = study.index is None or any(outcome.column for outcome in study.outcomes.values())
    return "cohort_file" if needs_a_file else None


def index_source_of_build(build: BuildFolder) -> str | None:
    """A build of format 1 tells by its checks: it checked the index rules only if it used them."""
    if build.manifest.index_source or not (build.path / QUALITY).exists():
        return build.manifest.index_source
    results = json.loads((build.path / QUALITY).read_bytes())["checks"]
    return "study" if any(result["table"] == "index" for result in results) else "cohort_file"


def has_one_index_each(build: BuildFolder) -> bool:
    """Whether a person's index date is by definition their only one."""
    index = build.manifest.study.index
    return index is not None and bool(index.first_of) and index_source_of_build(build) == "study"


def strata_outside_population(model: StoredModel) -> frozenset[str]:
    """The age strata that training's cohort file or table left empty.

    Nothing else tells one such file's population from another's. Index rules define their own.
    """
    evaluation = model.path / _EVALUATION
    if model.index_source == "study" or not evaluation.exists():
        return frozenset()
    strata = json.loads(evaluation.read_bytes()).get("strata", {})
    return frozenset(name for name, stratum in strata.items() if stratum.get("n") == 0)


def _own_concepts(model: StoredModel) -> list[int]:
    return sorted({covariate.concept_id for covariate in model.covariates})


def _refuse_other_source(model: StoredModel, source: str, way_out: str) -> None:
    trained = index_source_of_model(model)
    if trained not in (None, source):
        raise InputError(
            f"The model was trained on index dates from {_WORDS[str(trained)]}, and these come from "
            f"{_WORDS[source]}, so they may be of other persons than it knows. "
            f"{way_out}, or train a model on this population."
        )
