"""The persons that a stored model is taken to: their rows, its risks for them, and how they differ."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from sequela.core.errors import InputError
from sequela.core.frames import Frame
from sequela.core.progress import Timings, log
from sequela.core.scratch import scratch_folder
from sequela.datasets.scored import table_rows
from sequela.etl.folder import BuildFolder, Manifest
from sequela.modeling.data.dataset import Dataset, Flags
from sequela.modeling.data.strata import stratum_names
from sequela.modeling.evaluation.held_out import MODEL, HeldOut, Predictions
from sequela.modeling.evaluation.stored import beside_null_model, predictions_of
from sequela.modeling.scoring import clusters, drift, tallies, unseen
from sequela.modeling.scoring.batch import SITE
from sequela.modeling.scoring.shifts import find_shifts
from sequela.modeling.store import load_model
from sequela.modeling.stored_model import StoredModel
from sequela.options.validate import ValidateCommand
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.drift import Tallies
from sequela.reports.model.populations import TRAINING_PERSONS, Populations
from sequela.scoring.reference import Reference, load_reference
from sequela.scoring.source import Source, extract_tallies, from_build, from_table
from sequela.validation.known_persons import Overlap, find_overlaps, overall_verdict
from sequela.validation.source import load_rows, open_source, refuse_unfit_model

# With fewer, the interval of an AUROC spans nearly every value that a model could have.
_FEWEST_CASES = 10


@dataclass(frozen=True)
class Site:
    model: StoredModel
    reference: Reference
    source: BuildFolder | Path | Frame
    held_out: HeldOut
    """The model's predictions for the labelled rows of persons that it did not learn from."""
    overlaps: list[Overlap]
    tallies: pl.DataFrame

    def rows_to_score(self, options: ValidateCommand) -> Source:
        """Every row, with a label or not, as a nightly run would read it."""
        if isinstance(self.source, BuildFolder):
            return from_build(self.source, self.model)
        flags = self.reference.yardstick.flags
        rows = table_rows(
            self.source, self.model, id=options.id, reading=options.reading, null=options.null, flags=flags
        )
        return from_table(self.source, rows)

    def populations(self, min_cell: int) -> Populations:
        """These rows beside training's, as far as a report with this `min_cell` may say."""
        model, dataset, training = self.model, self.held_out.dataset, self.reference.tallies
        of_rows = Disclosure(min_cell).for_rows(np.bincount(dataset.persons))
        rules = self.reference.disclosure(min_cell, of_rows.min_cell)
        cuts = self.reference.yardstick.cuts
        # The model's own figures were released under its own limit, which may be lower.
        earlier = model.path / "evaluation.json"
        may_repeat = earlier.exists() and model.settings.get("min_cell", 1) >= min_cell
        vanished = drift.vanished_tables(training, self.tallies, None) if dataset.manifest else []
        present = [stratum_names(dataset.strata)[code] for code in np.unique(dataset.stratum_codes())]
        here = clusters.clustered(self.tallies, clusters.cluster_size(pl.Series(dataset.persons)))
        return Populations(
            shifts=find_shifts(model.predictors, cuts, Tallies(training), Tallies(self.tallies), rules),
            new_values=[name for name, _ in unseen.columns_with_new_values(training, here)],
            gone_blank=unseen.columns_gone_blank(training, here),
            empty_tables=[table for table, site in vanished if site is None],
            new_strata=[name for name in present if name in self.reference.yardstick.empty_strata],
            training_persons=overall_verdict(self.overlaps),
            rows_left_out=of_rows.about(int(_seen(self.overlaps).sum())),
            earlier=json.loads(earlier.read_bytes()) if may_repeat else None,
        )


@contextmanager
def open_site(options: ValidateCommand, beside: Path) -> Iterator[Site]:
    """Read the source, predict it, and leave out those who trained the model.

    An extract is built in a scratch folder in `beside`, which lasts as long as the block.
    """
    with scratch_folder(beside) as work:
        yield _read_site(options, work)


def _read_site(options: ValidateCommand, work: Path) -> Site:
    model, timings = load_model(options.model), Timings()
    refuse_unfit_model(model, options)
    reference = load_reference(model)
    with timings.stage("read", "Reading the data"):
        source = open_source(model, options, work)
        dataset = load_rows(source, model, reference.yardstick, options)
    with timings.stage("score", "Applying the model"):
        predictions = predictions_of(model, dataset)
        everyone = HeldOut(dataset, {MODEL: predictions}, model.is_multi_label)
        overlaps = find_overlaps(model, everyone, options.shared_ids)
        is_new = ~_seen(overlaps)
        if not is_new.any():
            raise InputError(
                "Every person of the source trained the model, which does too well on them. Give "
                "other persons or, if the sources only number their persons alike, add --shared-ids other."
            )
        verdict = overall_verdict(overlaps)
        (log.warning if verdict == "unknown" else log.info)(TRAINING_PERSONS[verdict])
        if not is_new.all():
            dataset = dataset.take(is_new)
            predictions = Predictions(predictions.risks[is_new], predictions.flags[is_new])
        _require_cases(dataset, has_lost_rows=not is_new.all())
        held_out = beside_null_model(model, dataset, predictions, options.prevalence)
        return Site(model, reference, source, held_out, overlaps, _count_rows(dataset, reference))


def _count_rows(dataset: Dataset, reference: Reference) -> pl.DataFrame:
    """The tallies that a scoring run would make of these rows' predictors, by site and overall."""
    batch = dataset.features
    if "site" in dataset.context.columns:
        batch = batch.with_columns(dataset.context["site"].cast(pl.String).alias(SITE))
    no_scores = pl.DataFrame(schema={"label": pl.String, "high_risk": pl.Boolean})
    # A build spells its own values.
    known_values = {} if dataset.manifest else reference.yardstick.known_values
    yardstick = tallies.Yardstick(reference.yardstick.cuts, known_values)
    parts = [tallies.tally_batch(batch, no_scores, yardstick)]
    if dataset.manifest:
        parts.append(extract_tallies(Manifest.model_validate(dataset.manifest), ()))
    return tallies.with_overall(tallies.add_up(parts))


def _seen(overlaps: list[Overlap]) -> Flags:
    return np.asarray(np.any([overlap.seen for overlap in overlaps], axis=0))


def _require_cases(dataset: Dataset, *, has_lost_rows: bool) -> None:
    if dataset.times and not dataset.times.weights().any():
        raise InputError("Nobody who did not train the model is followed to its horizon. Use later data.")
    rarer = max(dataset.complete(label).persons_in_rarer_class() for label in dataset.labels.columns)
    if rarer < _FEWEST_CASES:
        whom = ", without those who trained the model," if has_lost_rows else ""
        raise InputError(
            f"The source{whom} has too few events to judge a model: that takes at least "
            f"{_FEWEST_CASES} persons who are cases and {_FEWEST_CASES} who are not. Use more data."
        )
