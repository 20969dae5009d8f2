"""Past scores beside the labels that have matured since, and which of them can judge a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from sequela import sql
from sequela.concepts.compare import outcome_differences
from sequela.concepts.study import ConceptSet, Outcome
from sequela.core.database import connect_duckdb
from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.core.scratch import scratch_folder
from sequela.datasets.shared_ids import SharedIds
from sequela.etl.folder import KEY, BuildFolder, is_build_folder
from sequela.modeling.data.dataset import Flags
from sequela.modeling.scoring.batch import SCORED
from sequela.modeling.store import load_model
from sequela.scoring.layout import TRAINING_PERSONS, ScoresLayout, is_scores_folder, scores_query
from sequela.scoring.runs import Run, published_runs
from sequela.scoring.training_persons import SAMPLE, training_persons, traits_of


@dataclass(frozen=True)
class Matured:
    """`rows` has each key's first `scored` row from each model, where its `outcome` is known."""

    rows: pl.DataFrame
    outcomes: dict[str, Outcome]
    pending: int
    """Rows that were `scored`, and have no label."""
    never_scored: int
    """Rows with a risk and a label that could not be flagged, such as those past their window."""
    unknown_training: list[str]
    """The models of which nothing tells who trained them."""
    has_strangers: bool
    """Whether some rows only share an id with a person who trained the model."""
    is_synthetic: bool


def match_with_labels(
    scores: Path, build_path: Path, models: Sequence[Path], shared_ids: str | None = None
) -> Matured:
    """`models` are folders that tell who trained them, for runs that did not record it."""
    runs, build = _open(scores, build_path)
    labels = _labels_in_both(runs, build)
    _refuse_other_meanings(runs, build, labels)
    training, unknown_training = _training_persons(runs, models)

    log.info("Judging past scores", extra={"stage": "evaluate"})
    long = []
    for label in labels:
        name, column = sql.literal(label), sql.identifier(label)
        long.append(f"SELECT person_id, index_date, {name} AS label, {column} AS outcome FROM outcomes")
    query = sql.fill(
        "scores/matured",
        scores=scores_query([run.scores for run in runs]),
        labels=" UNION ALL ".join(long),
    )
    with scratch_folder() as spill, connect_duckdb(spill) as connection:
        connection.register("outcomes", build.scan("outcomes").collect().to_arrow())
        rows = connection.sql(query).pl().filter(pl.col("label").is_in(labels))
    trained_the_model, has_strangers = _who_trained(rows, training, shared_ids)
    rows = rows.with_columns(trained_the_model=trained_the_model)

    is_known, was_scored = rows["outcome"].is_not_null(), rows["status"] == SCORED
    if not is_known.any():
        raise InputError(
            f"No score in {scores} has a known label in {build.path} yet. Build a later extract; "
            "outcome_details says why each label is null."
        )
    return Matured(
        rows=rows.filter(is_known & was_scored),
        outcomes={label: build.manifest.study.outcomes[label] for label in labels},
        pending=int((was_scored & ~is_known).sum()),
        never_scored=int((is_known & ~was_scored).sum()),
        unknown_training=unknown_training,
        has_strangers=has_strangers,
        is_synthetic=build.manifest.is_synthetic,
    )


def _open(scores: Path, build_path: Path) -> tuple[list[Run], BuildFolder]:
    faults = []
    if not is_scores_folder(scores):
        faults.append(f"{scores} is not a scores folder. Give the --out of `sequela score` first.")
    if not is_build_folder(build_path):
        faults.append(f"{build_path} is not a build folder. Give the --out of `sequela build` second.")
    if faults:
        raise InputError(*faults)
    runs, build = published_runs(ScoresLayout(scores)), BuildFolder(build_path)
    if not runs:
        raise InputError(f"{scores} holds no scores yet. Run `sequela score` with it as --out.")
    types = build.scan("outcomes").collect_schema()
    if any(runs[-1].record.key.get(name) != str(types[name]) for name in KEY):
        raise InputError(
            f"The scores in {scores} are not keyed as {build_path} is, by person_id and index_date."
        )
    return runs, build


def _labels_in_both(runs: list[Run], build: BuildFolder) -> list[str]:
    scored = list(dict.fromkeys(label for run in runs for label in run.record.labels))
    labels = [label for label in scored if label in build.manifest.study.outcomes]
    if not labels:
        raise InputError(
            f"{build.path} has none of the scored outcomes ({', '.join(scored)}). Build the model's study."
        )
    for label in scored:
        if label not in labels:
            log.warning(f"{build.path} has no outcome {label}, so those scores are not judged.")
    return labels


def _refuse_other_meanings(runs: list[Run], build: BuildFolder, labels: list[str]) -> None:
    """A later build may well have a later vocabulary, which only warns."""
    found = []
    for record in {run.record.model_id: run.record for run in runs}.values():
        outcomes = {n: Outcome.model_validate(part) for n, part in record.outcomes.items() if n in labels}
        sets = {name: ConceptSet.model_validate(part) for name, part in record.outcome_sets.items()}
        found += outcome_differences(outcomes, sets, build.manifest.study)
    found = list(dict.fromkeys(found))
    if faults := [str(difference) for difference in found if not difference.is_of_vocabulary]:
        raise InputError(f"In {build.path} a label means something else. Build the model's study.", *faults)
    for difference in found:
        log.warning(f"{build.path} has another vocabulary than training had. {difference}")


def _training_persons(runs: list[Run], models: Sequence[Path]) -> tuple[dict[str, pl.DataFrame], list[str]]:
    """By model, those who trained it as `training_persons` gives them; and the models left unknown."""
    recorded: dict[str, list[pl.DataFrame]] = {run.record.model_id: [] for run in runs}
    unknown = set()
    for run in runs:
        if (file := run.folder / TRAINING_PERSONS).exists():
            # The first runs of format 2 have the ids alone, under the scores' name for them.
            persons = pl.read_parquet(file.read_bytes())
            recorded[run.record.model_id].append(persons.rename({persons.columns[0]: "id"}))
        else:
            unknown.add(run.record.model_id)
    for model in map(load_model, models):
        if model.model_id not in recorded:
            raise InputError(f"No score is from the model in {model.path}. Give --model the one that scored.")
        if (given := training_persons(model)) is None:
            raise InputError(f"{model.path} does not tell who trained it: it has no ids, or no private/.")
        recorded[model.model_id] = [given]
        unknown.discard(model.model_id)
    joined = {
        model_id: pl.concat(parts, how="diagonal_relaxed").unique()
        for model_id, parts in recorded.items()
        if parts
    }
    return joined, sorted(unknown)


def _who_trained(
    rows: pl.DataFrame, training: dict[str, pl.DataFrame], shared_ids: str | None
) -> tuple[Flags, bool]:
    """The rows of persons who trained the model that scored them, and whether others share such an id."""
    trained, shares_id = np.zeros((2, rows.height), bool)
    for model_id, persons in training.items():
        places = (rows["model_id"] == model_id).arg_true().to_numpy()
        for sample in persons.partition_by(SAMPLE) if SAMPLE in persons else [persons]:
            shared = SharedIds(sample, traits_of(rows[places]))
            shares_id[places] |= shared.rows
            if shared.are_same_persons(shared_ids):
                trained[places] |= shared.rows
    return trained, bool((shares_id & ~trained).any())
