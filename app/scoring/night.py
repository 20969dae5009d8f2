"""One scoring run, in order: open the source, score it, hold it to the gates, and publish it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cached_property
from pathlib import Path

import polars as pl

from sequela.concepts.compare import sets_of_outcome
from sequela.concepts.study import Study
from sequela.core.errors import InputError, QualityGateError
from sequela.core.progress import Timings, log
from sequela.core.provenance import versions
from sequela.etl.folder import BuildFolder
from sequela.modeling.scoring import drift, tallies
from sequela.modeling.scoring.clusters import clustered
from sequela.modeling.store import load_model
from sequela.modeling.stored_model import StoredModel
from sequela.options.score import ScoreCommand
from sequela.privacy.drift import DriftDisclosure
from sequela.reports.scoring.drift import Night, write_drift_report
from sequela.reports.scoring.names import Names
from sequela.scoring import earlier_nights, gates, keys, population
from sequela.scoring.batches import score_batches
from sequela.scoring.folder import Draft, LockedFolder, locked_folder
from sequela.scoring.history import open_history
from sequela.scoring.input import Opened, check_input, open_input
from sequela.scoring.layout import REPORT, TALLIES
from sequela.scoring.reference import Reference, load_reference
from sequela.scoring.run_date import default_run_date
from sequela.scoring.runs import Run, RunRecord
from sequela.scoring.source import Source, extract_tallies
from sequela.scoring.statuses import STATUSES, Calendar
from sequela.scoring.training_persons import training_persons

_SCORED_PARTS = "fresh"


def score_night(options: ScoreCommand) -> tuple[Run, bool]:
    """The published run, and whether it is new. The same scores may have been there already."""
    model, timings = load_model(options.model), Timings()
    reference = load_reference(model)
    allowed = gates.Allowed.of(options, model)
    kind = check_input(options, model)
    with locked_folder(Path(options.out), options.lock_timeout) as folder:
        opened = open_input(kind, options, model, reference.yardstick.flags, folder.work, timings)
        source = opened.source
        data_end = source.manifest.data_end if source.manifest else None
        as_of = _run_date(options, data_end, folder, model)
        gates.refuse_future(as_of, data_end)
        keys.refuse_another_key(folder, source.key_types)

        draft = Draft(folder.layout, folder.runs, folder.alert_keepers, as_of, model.model_id, model.labels)
        job = _Job(options, model, reference, allowed, source, draft, timings)
        tonight, failures = job.score_and_check()
        record = _new_record(job, opened, tonight, failures)
        if failures:
            job.draft_report(tonight, refused=True)
            raise QualityGateError(*failures, f"Nothing was published. The report is {draft.refuse(record)}")
        run = job.publish(tonight, record)
    is_new = run.record.run == draft.number
    _log_summary(run.record, is_new)
    return run, is_new


def _run_date(options: ScoreCommand, data_end: date | None, folder: LockedFolder, model: StoredModel) -> date:
    if options.as_of_date or options.replace or data_end is None:
        return options.as_of_date or data_end or date.today()
    # The last run's record is kept with the alerts, even if its scores have been pruned.
    records = [run.record for run in (*folder.runs, *folder.alert_keepers)]
    run_date = default_run_date(data_end, model.model_id, records, datetime.now().astimezone())
    if run_date != data_end:
        log.warning(
            f"The data end on {data_end}, and earlier nights' runs have reached that. This run is dated "
            f"{run_date}, so that it repeats no alert. To run a date again, give it as --as-of."
        )
    return run_date


@dataclass(frozen=True)
class _Job:
    options: ScoreCommand
    model: StoredModel
    reference: Reference
    allowed: gates.Allowed
    source: Source
    draft: Draft
    timings: Timings

    def score_and_check(self) -> tuple[Night, list[str]]:
        """Tonight's tallies and alarms, and the gates that failed. An unfit extract is not scored."""
        options, manifest, training = self.options, self.source.manifest, self.reference.tallies
        last_run, week_ago = earlier_nights.tallies_to_subtract(self.draft)
        counted, failures = extract_tallies(manifest, options.excluded_sites), []
        if manifest:
            failures += gates.missing_tables(training, tallies.with_overall(counted), last_run, self.allowed)
        if manifest and options.max_staleness is not None:
            failures += gates.staleness(manifest, options.as_of_date or date.today(), options.max_staleness)
        if not failures:
            counted = pl.concat([counted, self._score()])
        counted = tallies.with_overall(counted)
        in_clusters = clustered(counted, self.source.cluster_sizes(self._calendar))
        if manifest:
            failures += gates.missing_deaths(manifest, training, counted, last_run, self.allowed)
        else:
            failures += gates.blank_columns(training, in_clusters, self.allowed)
        failures += gates.unseen_values(self.reference, in_clusters, self.allowed)

        expected, cuts = self.reference.expected, self.reference.yardstick.cuts
        alarms = drift.find_drift(expected, in_clusters, last_run, week_ago)
        messages = (
            gates.drift_messages(alarms, counted, expected, cuts, self._disclosure) if alarms.height else []
        )
        if options.fail_on_drift:
            failures += messages
        else:
            for message in messages:
                log.warning(message)
        return Night(self.draft.as_of, counted, alarms), failures

    def publish(self, tonight: Night, record: RunRecord) -> Run:
        draft, options, replaced = self.draft, self.options, self.draft.replaced
        is_one_each = bool(self.source.manifest) and population.has_one_index_each(
            BuildFolder(self.source.path)
        )
        with (
            self.timings.stage("publish", "Publishing"),
            open_history(draft, draft.work / _SCORED_PARTS, record.key, is_one_each, options) as history,
            ThreadPoolExecutor(1) as beside,
        ):
            if replaced and not options.replace and history.drops_most_of(replaced):
                raise InputError(
                    f"This run lacks most of the persons that this model scored as of {draft.as_of}, and "
                    "would replace their scores and alerts. Score all of a day's rows together, or choose "
                    "another --out; if the earlier run was wrong, add --replace."
                )
            reporting = beside.submit(self.draft_report, tonight, refused=False)
            counts = history.write_scores(options.only)
            # Under another id, the same number would be another person.
            if keys.id_of(history.key) == self.model.id_column:
                history.write_training_persons(training_persons(self.model))
            tonight.tallies.write_parquet(draft.folder / TALLIES)
            reporting.result()
            record = record.model_copy(update={**counts, "key": dict(history.key)})
            is_repeat = (
                replaced is not None
                and replaced.record.findings() == record.findings()
                and history.has_same_rows(replaced)
            )
        record = record.model_copy(update={"timings": dict(self.timings), "finished": datetime.now(UTC)})
        run = replaced if replaced and is_repeat else draft.publish(record)
        draft.show_as_newest(run)
        return run

    def draft_report(self, tonight: Night, *, refused: bool) -> None:
        nights = [*earlier_nights.nights_to_plot(self.draft, tonight), tonight]
        write_drift_report(
            self.draft.work / REPORT,
            nights,
            self.reference.expected,
            self.model.model_id,
            self._disclosure,
            refused=refused,
            is_recalibrated=self.reference.at_recalibration is not None,
            is_synthetic=bool(self.source.manifest and self.source.manifest.is_synthetic),
            names=Names.of(self.model),
        )

    @cached_property
    def _disclosure(self) -> DriftDisclosure:
        min_cell = self.options.min_cell
        return self.reference.disclosure(min_cell, self.source.min_rows(min_cell))

    @cached_property
    def _calendar(self) -> Calendar | None:
        manifest = self.source.manifest
        if manifest is None:
            return None
        calendar = Calendar.of(self.model, manifest, self.options.as_of_date)
        return replace(calendar, run_date=self.draft.as_of) if calendar.run_date else calendar

    def _score(self) -> pl.DataFrame:
        options, source = self.options, self.source
        step = self.reference.step(self.model, source.key, self._calendar, options)
        with self.timings.stage("score", "Scoring"):
            return score_batches(source, step, self.draft.work / _SCORED_PARTS, options)


def _new_record(job: _Job, opened: Opened, tonight: Night, failures: list[str]) -> RunRecord:
    model, manifest = job.model, job.source.manifest
    outcomes, outcome_sets = {}, {}
    if model.study:
        study = Study.model_validate(model.study)
        for label in model.labels:
            outcomes[label] = model.study["outcomes"][label]
            for name in sets_of_outcome(label, study.outcomes[label]):
                outcome_sets[name] = model.study["sets"][name]
    return RunRecord(
        run=job.draft.number,
        as_of=job.draft.as_of,
        model_id=model.model_id,
        labels=list(model.labels),
        key=job.source.key_types,
        outcomes=outcomes,
        outcome_sets=outcome_sets,
        data_end=manifest.data_end if manifest else None,
        only=job.options.only,
        reasons=job.options.reasons,
        drift=tonight.alarms.to_dicts(),
        new_descendants=opened.new_descendants,
        failures=failures,
        inputs=manifest.inputs if manifest else {},
        versions=versions("duckdb", "polars"),
        finished=datetime.now(UTC),
        timings={},
    )


def _log_summary(record: RunRecord, is_new: bool) -> None:
    verb = "Published" if is_new else "Nothing changed in the"
    if record.newly_flagged is None:
        alerts = ". The rows have no id, so none is known to be newly flagged; for alerts, add --id."
    else:
        alerts = f", {record.newly_flagged:,} of them newly."
    counts = record.model_dump(include={*STATUSES, "flagged", "newly_flagged", "published"})
    log.info(
        f"{verb} {record.published:,} scores as of {record.as_of}: {record.flagged:,} flagged{alerts}",
        extra={"as_of": record.as_of, "changed": is_new} | counts,
    )
