"""The measures of the extract itself."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import polars as pl

from sequela import sql
from sequela.core.progress import counted
from sequela.etl.cdm import TABLES, VOCABULARY_TABLES, EventTable
from sequela.etl.connect import Connection
from sequela.etl.engines.base import Engine, Relation
from sequela.etl.options import BuildOptions
from sequela.etl.quality.cohort import deaths_recorded
from sequela.etl.quality.diagnoses import measure_diagnoses
from sequela.etl.quality.left_behind import count_every_row
from sequela.etl.quality.results import BySite, Check, Measure, Tally, total_of
from sequela.etl.quality.scan import DATED_TABLES, Dated, Scanned, Tallies, prepare_scans, scan
from sequela.etl.sources.read import Extract

_DIAGNOSES = "condition_occurrence"


@dataclass
class InputMeasures:
    """What the checks found in the extract. Excluded sites are in `unused`, and nowhere else."""

    last_events: Relation
    """`person_id`, and the `last_date` on which the person has a usable event."""
    measures: list[Measure] = field(default_factory=list)
    persons: dict[str, int] = field(default_factory=dict)
    usable: dict[str, BySite] = field(default_factory=dict)
    unused: dict[str, dict[str, Tally]] = field(default_factory=dict)

    @property
    def rows_by_site(self) -> dict[str, dict[str, int]]:
        """Usable rows, by event table and then by site."""
        return {
            table: {site: sites[site].rows if site in sites else 0 for site in sorted(self.persons)}
            for table, sites in self.usable.items()
        }

    @property
    def censored(self) -> dict[str, dict[str, int]]:
        """Rows not used, by table and then by the first reason that fits."""
        return {table: {why: n.rows for why, n in reasons.items()} for table, reasons in self.unused.items()}


def check_inputs(connection: Connection, options: BuildOptions) -> InputMeasures:
    """Measure the extract: what the reader found, the persons, and every dated table."""
    engine, extract = connection.engine, connection.extract
    overview = engine.fetch(sql.load("checks/overview")).row(0, named=True)
    prepare_scans(engine, has_periods=overview["spans"] > 0)
    person_columns = [name for name in TABLES["person"].columns if name not in TABLES["person"].twins]
    filled = {name for name, files in extract.tables.items() if files.rows_read > files.rows_rejected}
    tables = [table for table in DATED_TABLES if table.name in filled]
    with_vocabulary = overview["concepts"] > 0
    with engine.side_by_side() as jobs:
        proving = jobs.submit(_prove_ids_unique, engine, extract, tables)
        scanning = {
            table: jobs.submit(scan, engine, table, as_of=options.as_of_date, with_vocabulary=with_vocabulary)
            for table in tables
        }
        counting = jobs.submit(
            engine.fetch, sql.fill("checks/persons", person_columns=", ".join(person_columns))
        )
        dating = jobs.submit(_diagnoses, connection, filled)
        in_turn = counted(scanning.items(), len(tables), "tables checked")
        scans = {table: job.result() for table, job in in_turn}
        unique, persons, diagnoses = proving.result(), counting.result(), dating.result()

    sizes = persons.sort(["persons", "site"], descending=[True, False]).select("site", "persons")
    last_events = _last_events(engine, [scanned for table, scanned in scans.items() if table.events])
    found = InputMeasures(last_events, persons=dict(sizes.iter_rows()))
    found.measures += _findings(extract)
    in_part = [t.events for t in tables if t.events and t.name in extract.read_in_part]
    volumes = {table.name: count_every_row(engine, table) for table in in_part}
    found.measures += _data_counts(engine, extract, volumes, options)
    found.measures += _persons(persons, overview)
    found.measures.append(deaths_recorded(connection.study, has_deaths=overview["deaths"] > 0))
    for table, scanned in scans.items():
        tallies, columns = scanned.tallies, extract.tables[table.name].columns
        volume = volumes.get(table.name, tallies)
        found.measures += _placement(table, volume, found.persons)
        found.measures += _contents(table, tallies, columns, overview)
        if table.events:
            found.usable[table.name] = volume["usable"]
            if table.name in unique:
                found.measures += _surplus_ids(engine, table.events, tallies["all"], unique[table.name])
        if table.name == _DIAGNOSES:
            found.measures += diagnoses
        if unused := {why: total_of(tallies[why]) for why in table.unused_because if tallies[why]}:
            found.unused[table.name] = unused
    return found


def _prove_ids_unique(engine: Engine, extract: Extract, tables: Sequence[Dated]) -> dict[str, bool]:
    """For each table whose ids were read. One at a time, because each takes much memory."""
    return {
        table.name: engine.surely_unique(table.name, [table.events.key])
        for table in tables
        if table.events and table.events.key in extract.tables[table.name].columns
    }


def _diagnoses(connection: Connection, filled: Collection[str]) -> list[Measure]:
    if _DIAGNOSES in filled and "visit_occurrence_id" in connection.extract.tables[_DIAGNOSES].columns:
        return list(measure_diagnoses(connection.engine, connection.study))
    return []


def _last_events(engine: Engine, scans: Sequence[Scanned]) -> Relation:
    dates = ["SELECT person_id, last_day AS last_date FROM persons WHERE FALSE"]
    dates += [f"SELECT person_id, last_date FROM {scanned.last_dates}" for scanned in scans]
    latest = f"SELECT person_id, max(last_date) AS last_date FROM ({' UNION ALL '.join(dates)}) AS dates"
    return engine.view("last_events", f"{latest} GROUP BY person_id")


def _findings(extract: Extract) -> Iterator[Measure]:
    """The reader's warnings. What it could not read at all has stopped the run already."""
    for finding in extract.findings:
        files = extract.tables.get(finding.table)
        if finding.check == "cdmDatatype" and files:
            check = Check(finding.check, finding.table, finding.column)
            yield check.once(finding.count, files.rows_read, detail=finding.message)
        else:
            check = Check(
                finding.check, finding.table, finding.column, "columns" if finding.column else "tables"
            )
            yield check.once(1, 1, detail=finding.message)
    faulty = {(finding.check, finding.table) for finding in extract.findings}
    for name, files in extract.tables.items():
        clean = (
            Check("cdmTable", name, counted="tables").once(0, 1),
            Check("cdmField", name, counted="columns").once(0, len(files.columns)),
            Check("cdmDatatype", name).once(0, files.rows_read),
        )
        yield from (measure for measure in clean if (measure.check, name) not in faulty)


def _data_counts(
    engine: Engine, extract: Extract, volumes: Mapping[str, Tallies], options: BuildOptions
) -> Iterator[Measure]:
    listed: defaultdict[str, list[int]] = defaultdict(list)
    for name, rows in engine.fetch(sql.load("checks/data_counts")).iter_rows():
        listed[name].append(rows)
    # A file with nothing in it is no table to the reader, but it has a fingerprint.
    opened = {*extract.tables, *extract.fingerprints}
    from_elsewhere = {table.name for table in VOCABULARY_TABLES if options.vocabulary}
    uncounted = extract.read_in_part.keys() - volumes.keys()
    for name in sorted(opened.intersection(listed) - from_elsewhere - uncounted):
        read = extract.tables[name].rows_read if name in extract.tables else 0
        if name in volumes:
            read = total_of(volumes[name]["all"]).rows + total_of(volumes[name]["excluded_site"]).rows
        # Several rows for a table are one for each site, or the same row again.
        expected = read if set(listed[name]) == {read} else sum(listed[name])
        yield Check("dataCounts", name).once(
            read, expected, share=abs(read - expected) / max(read, expected, 1)
        )


def _persons(counts: pl.DataFrame, overview: dict[str, int]) -> Iterator[Measure]:
    def by_site(column: str) -> BySite:
        return {site: Tally(rows=n, persons=n) for site, n in counts.select("site", column).rows()}

    yield Check("isRequired", "person", "person_id").once(
        overview["persons_without_id"], overview["person_rows"]
    )
    for name, table, subject, wrong, among in (
        ("isPrimaryKey", "person", "conflicting rows", "conflicting", "persons"),
        ("isPrimaryKey", "person", "identical rows", "copied", "persons"),
        ("measureValueCompleteness", "person", "year_of_birth", "no_age", "persons"),
        ("standardConceptRecordCompleteness", "person", "gender_concept_id", "no_sex", "persons"),
        ("sexCompleteness", "person", "gender_concept_id", "unknown_sex", "persons"),
        ("measureObservationPeriodOverlap", "observation_period", None, "overlapping", "observed"),
        ("singleDeathDate", "death", "death_date", "died_twice", "dead"),
    ):
        check = Check(name, table, subject, "persons")
        yield from check.by_site(by_site(wrong), by_site(among), is_gate=wrong == "conflicting")


def _placement(table: Dated, tallies: Tallies, persons: dict[str, int]) -> Iterator[Measure]:
    """Whether rows have a known person and a date, and whether persons have rows."""
    unplaced = {
        site: sum(
            (tallies[why][site] for why in ("no_person_id", "no_date") if site in tallies[why]), Tally()
        )
        for site in tallies["all"]
    }
    yield from Check("isRequired", table.name, f"person_id, {table.start}").by_site(unplaced, tallies["all"])
    strangers = tallies["unknown_person"]
    nobody_is_known = bool(strangers) and set(tallies["all"]) == {None} and not tallies["excluded_site"]
    yield from Check("isForeignKey", table.name, "person_id").by_site(
        strangers, tallies["all"], is_gate=nobody_is_known
    )
    if table.name != "death":
        everyone: BySite = {site: Tally(rows=size) for site, size in persons.items()}
        absent = {
            site: size - (tallies["all"].get(site, Tally()).persons or 0) for site, size in persons.items()
        }
        yield from Check("measurePersonCompleteness", table.name, counted="persons").by_site(
            {site: Tally(rows=n, persons=n) for site, n in absent.items()}, everyone
        )


def _contents(
    table: Dated, tallies: Tallies, columns: Collection[str], overview: dict[str, int]
) -> Iterator[Measure]:
    """The checks of what rows say, as far as their columns were read."""
    concept = table.events.concept if table.events else None
    # A study with no labs reads the coded results alone, which most rows rightly lack.
    has_numbers = "value_as_number" in columns
    has_ranges = not {"range_low", "range_high"}.isdisjoint(columns)
    for name, subject, tally, applies in (
        ("plausibleAfterBirth", table.start, "before_birth", True),
        ("plausibleBeforeDeath", table.start, "long_after_death", concept),
        ("plausibleStartBeforeEnd", table.end, "reversed", table.end in columns),
        ("withinObservationPeriod", table.start, "outside_observation", concept and overview["spans"]),
        ("standardConceptRecordCompleteness", concept, "unmapped", concept),
        ("isForeignKey", concept, "unknown_concept", concept and overview["concepts"]),
        ("isStandardValidConcept", concept, "not_standard", concept and overview["standard_concepts"]),
        ("fkDomain", concept, "wrong_domain", concept and overview["concepts_with_domain"]),
        ("measureValueCompleteness", table.end, "no_end", table.name == "observation_period"),
        (
            "resultCompleteness",
            "value_as_number",
            "no_result",
            table.name == "measurement" and has_numbers,
        ),
        ("usableRange", "range_low, range_high", "unusable_range", has_ranges),
    ):
        if applies:
            yield from Check(name, table.name, subject).by_site(tallies[tally], tallies["all"])


def _surplus_ids(engine: Engine, table: EventTable, rows: BySite, surely_unique: bool) -> Iterator[Measure]:
    surplus = {}
    if not surely_unique:
        repeats = engine.fetch(sql.fill("checks/surplus_ids", table=table.name, key=table.key))
        surplus = {site: Tally(rows=n, persons=persons) for site, n, persons in repeats.iter_rows()}
    yield from Check("isPrimaryKey", table.name, table.key).by_site(surplus, rows)
