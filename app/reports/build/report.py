"""The build report: the verdict, who is in the cohort, and what the tables hold."""

from pathlib import Path

from sequela.concepts.notes import study_notes
from sequela.concepts.wording import left_out_because
from sequela.etl.cdm import EVENT_TABLES
from sequela.etl.folder import Manifest
from sequela.etl.quality.results import Quality, Tally
from sequela.privacy import build_counts
from sequela.privacy.build_counts import OutcomeCounts, judged_share, parts, rounded
from sequela.privacy.disclosure import Disclosure, Shown, site_aliases
from sequela.reports.build import checks as build_checks
from sequela.reports.build import features as build_features
from sequela.reports.kit.page import write_page
from sequela.reports.left_out import reason_in_words
from sequela.reports.study_words import outcome_days, outcome_title, population, table_title

MAX_SITES_SHOWN = 200

_UNUSED = {
    "At an excluded site": ("excluded_site",),
    "No person id or date": ("no_person_id", "no_date"),
    "Person not in the person table": ("unknown_person",),
    "After the as-of date": ("after_as_of",),
    "Dated long after death": ("after_death",),
}
_DATA_END = {
    "manifest": "as the extract's manifest says",
    "observation_period": "when observation periods end",
    "last_event": "going by the last records",
    "events": "when the records stop",
    "as_of": "as asked for, with --as-of",
    "none": "the extract has no dates",
}


def write_build_report(
    folder: Path, quality: Quality, manifest: Manifest | None, min_cell: int, *, is_build: bool = True
) -> None:
    """Write report.html for a build, or else for a check, which keeps no tables.

    There is no manifest where a gate stopped the build before its cohort.
    """
    rules = Disclosure(min_cell)
    aliases = site_aliases(list(quality.sites))
    attrition, persons = None, quality.overall.persons
    if manifest:
        unlabelled = map(build_counts.unlabelled, quality.overall.outcomes.values())
        rules = rules.for_cohort(manifest.attrition["included"], unlabelled)
        attrition = build_counts.attrition(
            manifest.attrition,
            manifest.persons,
            rules,
            manifest.attrition_persons,
            manifest.study.eligibility,
        )
        persons = build_counts.blurred_persons(persons, manifest.attrition["candidates"], attrition, rules)
    outcomes = {
        name: build_counts.outcome_counts(states, quality.overall.follow_up.get(name, {}), rules)
        for name, states in quality.overall.outcomes.items()
    }
    study = manifest.study if manifest else None
    titles = {name: outcome_title(study, name) if study else name for name in outcomes}
    write_page(
        folder / "report.html",
        "build.html",
        disclosure=rules,
        is_synthetic=bool(manifest and manifest.is_synthetic),
        is_build=is_build,
        study_name=quality.study,
        study=study,
        population=population(manifest.study, manifest.index_source) if manifest else None,
        unit="index dates" if manifest and manifest.attrition["included"] > manifest.persons else "persons",
        checks=build_checks.summarise(quality, rules, aliases, persons),
        saw_only_the_cohort=manifest is not None and _left_events_unread(manifest),
        persons=rules.about(persons),
        rows=rounded(sum(quality.overall.tables.values(), Tally()), rules),
        data_end=_data_end(manifest) if manifest else None,
        covariates=rules.about(manifest.covariate_concepts)
        if manifest and manifest.covariate_concepts is not None
        else None,
        attrition=attrition,
        left_out_because=left_out_because(manifest.study) if manifest else {},
        outcomes=outcomes,
        outcome_titles=titles,
        outcome_days=outcome_days,
        unknown_because=reason_in_words,
        labs=build_features.lab_coverage(quality.labs, study, rules),
        prevalence=build_features.prevalence(quality.prevalence, manifest, rules),
        site_count=len(aliases),
        sites=_sites(quality, rules, aliases, outcomes, titles),
        site_rows=_rows_per_person(quality, rules, aliases),
        tables=_tables(quality, rules),
        study_notes=study_notes(manifest.study) if manifest else [],
        study_hash=manifest.study_hash[:12] if manifest else None,
    )


def _left_events_unread(manifest: Manifest) -> bool:
    """A vocabulary is read in part too, but that hides no person's rows from the checks."""
    return any(manifest.inputs.get(table.name, {}).get("read_in_part") for table in EVENT_TABLES)


def _sites(
    quality: Quality,
    rules: Disclosure,
    aliases: dict[str, str],
    outcomes: dict[str, OutcomeCounts],
    titles: dict[str, str],
) -> list[list[object]]:
    """A header, and each site's size and rates."""
    volumes = list(quality.sites.values())
    columns: dict[str, list[str] | list[Shown]] = {
        "Site": list(aliases.values()),
        "Persons": build_counts.site_sizes([volume.persons for volume in volumes], rules),
    }
    if quality.overall.cohort:
        cohorts = [volume.cohort or Tally() for volume in volumes]
        columns["In the cohort"] = parts(cohorts, rules)
        if quality.overall.lab_results.rows:
            columns["Lab results called normal or abnormal"] = [
                judged_share(volume.lab_verdicts, volume.lab_results, rules) for volume in volumes
            ]
        for name in list(outcomes)[:4]:
            cases = [volume.outcomes[name].get("case", Tally()) for volume in volumes]
            others = [volume.outcomes[name].get("non_case", Tally()) for volume in volumes]
            known = [own.rows + rest.rows for own, rest in zip(cases, others, strict=True)]
            columns[f"Share with “{titles[name]}”"] = build_counts.site_rates(
                cases, known, [cohort.rows for cohort in cohorts], outcomes[name].cases, rules
            )
    rows: list[list[object]] = [list(row) for row in zip(*columns.values(), strict=True)]
    return [[*columns], *rows[:MAX_SITES_SHOWN]]


def _rows_per_person(quality: Quality, rules: Disclosure, aliases: dict[str, str]) -> list[list[object]]:
    """A header, and each site's rows per person in each table."""
    tables = list(quality.overall.tables)
    rows: list[list[object]] = [["Site", *map(table_title, tables)]]
    for site, volume in list(quality.sites.items())[:MAX_SITES_SHOWN]:
        rates = [
            build_counts.rows_per_person(volume.tables[table], volume.persons, rules) for table in tables
        ]
        rows.append([aliases[site], *rates])
    return rows


def _tables(quality: Quality, rules: Disclosure) -> list[list[object]]:
    """A header, and each table's rows: those used, and those left out for each reason that occurs."""
    reasons = {reason for unused in quality.censored.values() for reason in unused}
    columns = {header: names for header, names in _UNUSED.items() if reasons.intersection(names)}
    rows: list[list[object]] = [
        ["Table", "Used", *(f"Left out: {why[0].lower()}{why[1:]}" for why in columns)]
    ]
    for table in {**quality.overall.tables, **quality.censored}:
        unused, used = quality.censored.get(table, {}), quality.overall.tables.get(table)
        left_out = [sum((unused.get(name, Tally()) for name in names), Tally()) for names in columns.values()]
        title = table if table_title(table) == table else f"{table_title(table)} ({table})"
        rows.append([title, used and rounded(used, rules), *(rounded(tally, rules) for tally in left_out)])
    return rows


def _data_end(manifest: Manifest) -> tuple[str, str]:
    """The day, and where it comes from."""
    source, end = manifest.data_end_source, manifest.data_end
    day = build_counts.data_end(end, is_from_rows=source not in ("manifest", "as_of")) if end else "unknown"
    return day, _DATA_END[source]
