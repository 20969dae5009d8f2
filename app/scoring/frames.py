"""Scoring a build that lives in a Spark session, with the gates and without a history."""

from typing import TYPE_CHECKING

from sequela import sql
from sequela.core.errors import QualityGateError
from sequela.core.progress import log
from sequela.etl.folder import KEY, Manifest
from sequela.modeling.scoring import drift, tallies
from sequela.modeling.scoring.clusters import clustered
from sequela.modeling.stored_model import StoredModel
from sequela.options.score import ScoringOptions
from sequela.privacy.disclosure import Disclosure
from sequela.scoring import gates
from sequela.scoring.batches import run_on_executors
from sequela.scoring.reference import load_reference
from sequela.scoring.source import extract_tallies
from sequela.scoring.statuses import Calendar

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from sequela.etl.engines.spark import SparkEngine


def score_in_session(
    engine: "SparkEngine",
    manifest: Manifest,
    model: StoredModel,
    allowed: gates.Allowed,
    options: ScoringOptions,
) -> "DataFrame":
    """The scores of the build whose tables `engine` holds."""
    reference = load_reference(model)
    counted = extract_tallies(manifest, options.excluded_sites)
    if faults := gates.missing_tables(reference.tallies, tallies.with_overall(counted), None, allowed):
        raise QualityGateError(*faults)

    calendar = Calendar.of(model, manifest, options.as_of_date)
    step = reference.step(model, KEY, calendar, options)
    counted = tallies.with_overall(tallies.add_up([counted, run_on_executors(engine, step)]))
    counted = clustered(counted, engine.fetch(sql.load("scores/cluster_size")).item())
    faults = gates.missing_deaths(manifest, reference.tallies, counted, None, allowed)
    if faults := faults + gates.unseen_values(reference, counted, allowed):
        raise QualityGateError(*faults)

    most_rows = engine.fetch(sql.fill("scores/most_rows", persons=options.min_cell)).to_series()
    rules = reference.disclosure(options.min_cell, Disclosure(options.min_cell).for_rows(most_rows).min_cell)
    alarms = drift.find_drift(reference.expected, counted)
    for message in gates.drift_messages(alarms, counted, reference.expected, reference.yardstick.cuts, rules):
        log.warning(message)
    return engine.frame("scores")
