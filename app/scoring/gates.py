"""The reasons to refuse a scoring run."""

import shlex
from dataclasses import dataclass
from datetime import date, timedelta
from fnmatch import fnmatchcase
from typing import Self

import polars as pl

from sequela.core.errors import InputError, did_you_mean
from sequela.core.names import as_list
from sequela.core.progress import log
from sequela.etl.cdm import TABLES
from sequela.etl.folder import Manifest
from sequela.modeling.data.columns import matching
from sequela.modeling.scoring import drift, unseen
from sequela.modeling.scoring.tallies import Cuts
from sequela.modeling.stored_model import StoredModel
from sequela.options.score import ScoringOptions
from sequela.privacy.disclosure import HIDDEN
from sequela.privacy.drift import DriftDisclosure, Tallies
from sequela.scoring.messages import MOST_SHOWN, capped
from sequela.scoring.reference import Reference

_FEWEST_MISSED_DEATHS = 5


def refuse_future(as_of: date, data_end: date | None) -> None:
    """A mistyped year would stay the newest run until that year came.

    Tomorrow is today in some time zone, and de-identified data may be dated a century ahead.
    """
    if as_of > max(date.today() + timedelta(days=1), data_end or date.min):
        also = f", and after the data end ({data_end})" if data_end else ""
        raise InputError(f"--as-of {as_of} is in the future{also}. Correct it, or leave it out.")


def staleness(manifest: Manifest, today: date, max_days: int) -> list[str]:
    """A stale extract fails. One late site only warns: holding back the others' scores helps nobody."""
    if manifest.data_end is None:
        return ["The extract has no dates, so --max-staleness cannot be met. Check the export."]
    if (age := (today - manifest.data_end).days) > max_days:
        return [
            f"The extract is stale: its data end on {manifest.data_end}, {age} days before {today}, and "
            f"--max-staleness is {max_days}. Check the export that feeds this job."
        ]
    late = [
        f"The data of site {site.site} end {age} days before {today}."
        for site in manifest.sites
        if site.site and site.data_end and (age := (today - site.data_end).days) > max_days
    ]
    for message in capped(late):
        log.warning(message)
    return []


@dataclass(frozen=True)
class Allowed:
    """What the user lets pass: missing tables, missing sites (as globs), and columns with new values."""

    tables: list[str]
    sites: list[str]
    columns: list[str]

    @classmethod
    def of(cls, options: ScoringOptions, model: StoredModel) -> Self:
        names = [name.lower() for name in as_list(options.allow_missing_table)]
        if faults := [
            f"--allow-missing-table {name!r} is not a table that Sequela reads.{did_you_mean(name, TABLES)}"
            for name in names
            if name not in TABLES
        ]:
            raise InputError(*faults)
        predictors = [predictor.name for predictor in model.predictors]
        columns = matching(as_list(options.allow_unseen), predictors, "--allow-unseen")
        return cls(names, as_list(options.allow_missing_site) + options.excluded_sites, columns)

    def covers(self, table: str, site: str | None) -> bool:
        return table in self.tables or (site is not None and any(fnmatchcase(site, s) for s in self.sites))

    def unless_allowed(self, column: str, fault: str, remedy: str) -> list[str]:
        """A column's fault as a failure; or, where the user lets it pass, as a warning and no failure."""
        if column in self.columns:
            log.warning(f"{fault}.")
            return []
        return [f"{fault}. {remedy}; to score regardless, add --allow-unseen {shlex.quote(column)}."]


def missing_tables(
    training: pl.DataFrame, now: pl.DataFrame, last_run: pl.DataFrame | None, allowed: Allowed
) -> list[str]:
    """Without a table its predictors are all 0, which gives plausible and wrong risks."""
    faults = []
    present = set(now.filter(pl.col("total") > 0, measure="volume")["site"])
    for table, site in drift.vanished_tables(training, now, last_run):
        if allowed.covers(table, site):
            continue
        if site is None:
            fault = f"Table {table} fed training, and is now absent or empty"
            way_out = f"--allow-missing-table {table}"
        elif site in present:
            fault = f"Table {table} fed training at site {site}, and is now empty there"
            way_out = f"--exclude-site {site}"
        else:
            fault, way_out = f"Site {site} is absent from the extract", f"--allow-missing-site {site}"
        faults.append(f"{fault}. Restore it or, if that is intended, add {way_out}.")
    return capped(list(dict.fromkeys(faults)))


def missing_deaths(
    manifest: Manifest,
    training: pl.DataFrame,
    now: pl.DataFrame,
    last_run: pl.DataFrame | None,
    allowed: Allowed,
) -> list[str]:
    """Without the deaths, the dead would be flagged. Recent index dates may well have none yet."""

    def deaths(counted: pl.DataFrame) -> tuple[int, int]:
        return Tallies(counted.filter(measure="died")).pooled("died", None)

    (died, rows), (died_in_training, rows_in_training) = deaths(now), deaths(training)
    if died or not rows or allowed.covers("death", None):
        return []
    expected = rows * died_in_training / max(rows_in_training, 1)
    if last_run is not None and deaths(last_run)[0] >= _FEWEST_MISSED_DEATHS:
        fault = "The last run's persons included deaths, and tonight's include none"
    elif "death" not in manifest.inputs and expected >= _FEWEST_MISSED_DEATHS:
        fault = "Training's persons included deaths, and table death is now absent"
    else:
        return []
    way_out = "Restore the table or, if that is right, add --allow-missing-table death."
    return [f"{fault}, so the dead may be flagged. {way_out}"]


def unseen_values(reference: Reference, now: pl.DataFrame, allowed: Allowed) -> list[str]:
    """The model reads a value that it never saw as none of those it knows: a plausible and wrong risk."""
    faults = []
    for name, site in unseen.columns_with_new_values(reference.tallies, now):
        place = f" at site {site}" if site else ""
        fault = f"Column {name!r} holds values{place} that training never saw, well beyond its rare ones"
        faults += allowed.unless_allowed(name, fault, "Write them as training's table did, or train again")
    if reference.strata_column and unseen.has_new_strata(now):
        name = reference.strata_column
        fault = f"Many rows are in a stratum of {name} where training had nobody"
        faults += allowed.unless_allowed(name, fault, "Score the persons that the model is for")
    return capped(faults)


def blank_columns(training: pl.DataFrame, now: pl.DataFrame, allowed: Allowed) -> list[str]:
    """A table's emptied column is to its model what a vanished table is to an extract's."""
    faults = []
    for name in unseen.columns_gone_blank(training, now):
        fault = f"Column {name!r} is blank far more often than in training"
        faults += allowed.unless_allowed(name, fault, "Restore its values")
    return capped(faults)


def drift_messages(
    alarms: pl.DataFrame, now: pl.DataFrame, training: pl.DataFrame, cuts: Cuts, rules: DriftDisclosure
) -> list[str]:
    """A line per alarm for the log, which says no more than the report. run.json has the exact figures."""
    lines, tonight, then = [], Tallies(now), Tallies(training)
    overall = " over all sites" if now["site"].count() else ""
    for alarm in alarms.head(MOST_SHOWN).iter_rows(named=True):
        expected, observed = rules.alarm(alarm, tonight, then)
        place = f" at site {alarm['site']}" if alarm["site"] else overall
        if HIDDEN in (expected, observed):
            finding = f"{'higher' if alarm['observed'] > alarm['expected'] else 'lower'} than expected"
        else:
            finding = f"{observed}, where {expected} was expected"
        lines.append(f"Drift{place}. {drift.describe(alarm, cuts.get(alarm['name']))}: {finding}.")
    return capped(lines, alarms.height)
