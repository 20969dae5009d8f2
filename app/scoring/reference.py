"""What a model's training data looked like, which every scoring run is compared with."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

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
from sequela.modeling.store import PRIVATE, StoredModel
from sequela.options.score import ScoringOptions
from sequela.privacy import DEFAULT_MIN_CELL
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.drift import DriftDisclosure, shareable_tallies
from sequela.scoring import population
from sequela.scoring.batches import run_locally
from sequela.scoring.source import extract_tallies, from_build, from_table
from sequela.scoring.statuses import Calendar
from sequela.scoring.step import ScoreStep

FORMAT_VERSION = 2
_FILE = "reference.json"
_BY_SITE = Path(PRIVATE, "reference.parquet")
_SAMPLE_ROWS = 100_000
# New rows bring values that training lacked about as often as training's rows hold values this rare.
_RARE_BELOW = 5


@dataclass(frozen=True)
class Reference:
    """`tallies` are exact and by site where the model has its private folder; else coarse and overall."""

    yardstick: tallies.Yardstick
    tallies: pl.DataFrame
    min_rows: int
    """Fewer of training's rows than this may all be those of a few persons."""
    strata_column: str | None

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
    calendar = Calendar.of(model, rows.manifest, None) if rows.manifest else None
    if calendar is None:
        yardstick = replace(yardstick, known_values=_common_values(model, yardstick, sample))
    step = ScoreStep(Scorer(model, rows.key, "none"), yardstick, calendar)
    parts = [extract_tallies(rows.manifest, ())]
    parts += [counted for _, counted in run_locally(rows, step, BuildOptions())]
    exact = tallies.with_overall(tallies.add_up(parts)).filter(scope="all").sort(tallies.GROUP)

    (model.path / PRIVATE).mkdir(mode=0o700, exist_ok=True)
    exact.write_parquet(model.path / _BY_SITE)
    min_rows = rows.min_rows(min_cell)
    content = {
        "format_version": FORMAT_VERSION,
        "cuts": yardstick.cuts,
        "min_rows": min_rows,
        "cluster_size": float(f"{rows.cluster_size():.2g}"),
        "tallies": shareable_tallies(exact.filter(pl.col("site").is_null()), min_cell, min_rows).to_dicts(),
    }
    (model.path / _FILE).write_text(json.dumps(content, indent=1), encoding="utf-8")


def inherit_reference(
    parent: StoredModel, model: StoredModel, here: pl.DataFrame, of_rows: Disclosure
) -> None:
    """Give a recalibrated model its parent's reference, with its own flag rates.

    Its predictors are still held to those that it learned from. `here` are the tallies of the rows that it
    was recalibrated on. Sites that those lack are forgotten, since the model is not meant for them.
    """
    is_flag_rate = pl.col("measure") == "flag_rate"
    flag_rates = here.filter(is_flag_rate, scope="all")
    content = read_versioned(parent.path / _FILE, FORMAT_VERSION)
    overall = shareable_tallies(
        flag_rates.filter(pl.col("site").is_null()), of_rows.min_cell, of_rows.min_cell
    )
    kept = [tally for tally in content["tallies"] if tally["measure"] != "flag_rate"]
    content["tallies"] = [*kept, *overall.sort("name").to_dicts()]
    content["min_rows"] = max(content["min_rows"], of_rows.min_cell)
    (model.path / _FILE).write_text(json.dumps(content, indent=1), encoding="utf-8")
    if (parent.path / _BY_SITE).exists():
        then = pl.read_parquet((parent.path / _BY_SITE).read_bytes())
        in_both = list(set(then["site"].drop_nulls()) & set(here["site"].drop_nulls()))
        exact = pl.concat([then.filter(~is_flag_rate), flag_rates], how="diagonal_relaxed")
        exact = exact.filter(pl.col("site").is_null() | pl.col("site").is_in(in_both))
        exact.sort(tallies.GROUP).write_parquet(model.path / _BY_SITE)


def load_reference(model: StoredModel) -> Reference:
    content = read_versioned(model.path / _FILE, FORMAT_VERSION)
    if (model.path / _BY_SITE).exists():
        counted = pl.read_parquet((model.path / _BY_SITE).read_bytes())
    else:
        counted = pl.DataFrame(content["tallies"], tallies.SCHEMA).with_columns(scope=pl.lit("all"))
    cuts = tallies.Yardstick(content["cuts"])
    known = known_values(model, cuts.flags)
    if "unseen" not in counted["measure"]:
        texts = [predictor.name for predictor in model.predictors if predictor.is_text]
        min_cell = model.settings.get("min_cell", DEFAULT_MIN_CELL)
        counted = pl.concat([counted, estimate_rare_values(counted, known, texts, min_cell)])
    yardstick = replace(cuts, known_values=known, empty_strata=population.strata_outside_population(model))
    counted = clustered(counted, content.get("cluster_size", 1.0))
    return Reference(yardstick, counted, content["min_rows"], model.strata.column if model.strata else None)


def _common_values(
    model: StoredModel, yardstick: tallies.Yardstick, sample: pl.DataFrame
) -> dict[str, list[str]]:
    """The model's known values without the rarest, which stand in for the values that training missed."""
    common = dict(known_values(model, yardstick.flags))
    for name in common.keys() - yardstick.flags:
        counts = dict(spelled_as(sample[name], common[name]).alias("value").value_counts().rows())
        common[name] = [value for value in common[name] if counts.get(value, 0) >= _RARE_BELOW]
    return common
