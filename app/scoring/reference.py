"""What a model's data were like in training and at recalibration. Scoring runs are compared with that."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl

from sequela.core.frames import Frame
from sequela.core.provenance import read_versioned
from sequela.datasets.scored import known_values
from sequela.etl.folder import BuildFolder
from sequela.etl.options import BuildOptions
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.values import spelled_as
from sequela.modeling.scoring import tallies
from sequela.modeling.scoring.batch import Scorer
from sequela.modeling.scoring.clusters import clustered
from sequela.modeling.scoring.unseen import estimate_rare_values
from sequela.modeling.store import PRIVATE
from sequela.modeling.stored_model import StoredModel
from sequela.options.score import ScoringOptions
from sequela.privacy import DEFAULT_MIN_CELL
from sequela.privacy.drift import DriftDisclosure, shareable_tallies
from sequela.scoring import population
from sequela.scoring.batches import run_locally
from sequela.scoring.source import Source, extract_tallies, from_build, from_table
from sequela.scoring.statuses import Calendar
from sequela.scoring.step import ScoreStep

FORMAT_VERSION = 2
_SAMPLE_ROWS = 100_000
# New rows bring values that training lacked about as often as training's rows hold values this rare.
_RARE_BELOW = 5


@dataclass(frozen=True)
class _Files:
    """One set of tallies in a model's folder: coarse and overall for sharing, and exact by site."""

    name: str

    def shared_in(self, model: StoredModel) -> Path:
        return model.path / f"{self.name}.json"

    def private_in(self, model: StoredModel) -> Path:
        return model.path / PRIVATE / f"{self.name}.parquet"


_TRAINING, _RECALIBRATION = _Files("reference"), _Files("recalibration_reference")


@dataclass(frozen=True)
class Reference:
    """`tallies` are exact and by site where the model has its private folder; else coarse and overall."""

    yardstick: tallies.Yardstick
    tallies: pl.DataFrame
    min_rows: int
    """Fewer of training's rows than this may all be those of a few persons."""
    strata_column: str | None
    at_recalibration: pl.DataFrame | None = None
    """The tallies of the rows that the model was last recalibrated on."""

    @property
    def expected(self) -> pl.DataFrame:
        """What drift is measured against. The gates ask what the model can read, so they go by training."""
        return self.tallies if self.at_recalibration is None else self.at_recalibration

    def step(
        self, model: StoredModel, key: tuple[str, ...], calendar: Calendar | None, options: ScoringOptions
    ) -> ScoreStep:
        """The work on each batch of a build, which has a calendar, or of a table."""
        # A build spells its own values.
        yardstick = replace(self.yardstick, known_values={}) if calendar else self.yardstick
        scorer = Scorer(model, key, options.reasons, yardstick.flags)
        return ScoreStep(scorer, yardstick, calendar, options.excluded_sites)

    def disclosure(self, min_cell: int, min_rows: int) -> DriftDisclosure:
        """The rules for showing these tallies beside tonight's, which have a `min_rows` of their own."""
        return DriftDisclosure(min_cell, max(min_rows, self.min_rows) if min_cell > 1 else min_rows)


def record_reference(model: StoredModel, source: Path | Frame, dataset: Dataset, min_cell: int) -> None:
    """Score a saved model's training source as a nightly run would, and keep the tallies in its folder."""
    if dataset.source_rows:
        rows = from_table(source, dataset.source_rows)
    else:
        rows = from_build(BuildFolder(str(source)), model)
    sample = rows.read(0, _SAMPLE_ROWS)
    persons = sample.get_column(rows.key[0], default=None)
    yardstick = tallies.Yardstick(tallies.learn_cuts(sample, model.predictors, min_cell, persons))
    if rows.manifest is None:
        yardstick = replace(yardstick, known_values=_common_values(model, yardstick, sample))
    _record(model, _TRAINING, rows, yardstick, min_cell)


def inherit_reference(parent: StoredModel, model: StoredModel, rows: Source, min_cell: int) -> None:
    """Give a recalibrated model its parent's training tallies, and those of the `rows` that it now suits.

    Sites that those rows lack are forgotten, since the model is not meant for them.
    """
    cuts = read_versioned(_TRAINING.shared_in(parent), FORMAT_VERSION)["cuts"]
    here = _record(model, _RECALIBRATION, rows, tallies.Yardstick(cuts), min_cell)
    shutil.copyfile(_TRAINING.shared_in(parent), _TRAINING.shared_in(model))
    if _TRAINING.private_in(parent).exists():
        then = pl.read_parquet(_TRAINING.private_in(parent).read_bytes())
        is_kept = pl.col("site").is_null() | pl.col("site").is_in(here["site"].drop_nulls().implode())
        then.filter(is_kept).write_parquet(_TRAINING.private_in(model))


def _record(
    model: StoredModel, files: _Files, rows: Source, yardstick: tallies.Yardstick, min_cell: int
) -> pl.DataFrame:
    """Store the tallies of these rows, and give the exact ones."""
    calendar = Calendar.of(model, rows.manifest, None) if rows.manifest else None
    step = ScoreStep(Scorer(model, rows.key, "none"), yardstick, calendar)
    parts = [extract_tallies(rows.manifest, ())]
    parts += [counted for _, counted in run_locally(rows, step, BuildOptions())]
    exact = tallies.with_overall(tallies.add_up(parts)).filter(scope="all").sort(tallies.GROUP)

    (model.path / PRIVATE).mkdir(mode=0o700, exist_ok=True)
    exact.write_parquet(files.private_in(model))
    min_rows = rows.min_rows(min_cell)
    content = {
        "format_version": FORMAT_VERSION,
        "cuts": yardstick.cuts,
        "min_rows": min_rows,
        "cluster_size": float(f"{rows.cluster_size():.2g}"),
        "tallies": shareable_tallies(exact.filter(pl.col("site").is_null()), min_cell, min_rows).to_dicts(),
    }
    files.shared_in(model).write_text(json.dumps(content, indent=1), encoding="utf-8")
    return exact


def load_reference(model: StoredModel) -> Reference:
    content, counted = _load(model, _TRAINING)
    cuts = tallies.Yardstick(content["cuts"])
    known = known_values(model, cuts.flags)
    if "unseen" not in counted["measure"]:
        texts = [predictor.name for predictor in model.predictors if predictor.is_text]
        min_cell = model.settings.get("min_cell", DEFAULT_MIN_CELL)
        counted = pl.concat([counted, estimate_rare_values(counted, known, texts, min_cell)])
    yardstick = replace(cuts, known_values=known, empty_strata=population.strata_outside_population(model))
    counted = clustered(counted, content.get("cluster_size", 1.0))
    strata_column = model.strata.column if model.strata else None
    reference = Reference(yardstick, counted, content["min_rows"], strata_column)
    if not _RECALIBRATION.shared_in(model).exists():
        return reference
    content, counted = _load(model, _RECALIBRATION)
    return replace(
        reference,
        at_recalibration=clustered(counted, content["cluster_size"]),
        min_rows=max(reference.min_rows, content["min_rows"]),
    )


def _load(model: StoredModel, files: _Files) -> tuple[dict[str, Any], pl.DataFrame]:
    """What the shared file holds, and the most exact tallies that the model's folder has."""
    content = read_versioned(files.shared_in(model), FORMAT_VERSION)
    if files.private_in(model).exists():
        return content, pl.read_parquet(files.private_in(model).read_bytes())
    return content, pl.DataFrame(content["tallies"], tallies.SCHEMA).with_columns(scope=pl.lit("all"))


def _common_values(
    model: StoredModel, yardstick: tallies.Yardstick, sample: pl.DataFrame
) -> dict[str, list[str]]:
    """The model's known values without the rarest, which stand in for the values that training missed."""
    common = dict(known_values(model, yardstick.flags))
    for name in common.keys() - yardstick.flags:
        counts = dict(spelled_as(sample[name], common[name]).alias("value").value_counts().rows())
        common[name] = [value for value in common[name] if counts.get(value, 0) >= _RARE_BELOW]
    return common
