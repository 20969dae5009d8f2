"""What an extract and its build hold, by site: the ground for comparisons and for the report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from sequela import sql
from sequela.concepts.study import WINDOW_DAYS, IndexRule, Study
from sequela.etl.engines.base import Engine, Relation
from sequela.etl.quality.inputs import InputMeasures
from sequela.etl.quality.labs import LabVerdicts
from sequela.etl.quality.made import Made
from sequela.etl.quality.results import Check, Measure, Prevalence, Tally, Volume

_FOLLOW_UP = ("prior_case", "died_in_window", "no_later_record")


def input_volumes(inputs: InputMeasures) -> dict[str, Volume]:
    """Each site's persons and usable rows."""
    return {
        site: Volume(persons=size, tables={name: by.get(site, Tally()) for name, by in inputs.usable.items()})
        for site, size in inputs.persons.items()
    }


def add_build(
    engine: Engine, study: Study, made: Made, labs: LabVerdicts, sites: dict[str, Volume]
) -> Prevalence:
    """Add each site's cohort, features and outcomes to `sites`, and give the features by window."""
    last_day = (study.window_range.stop - 1) * WINDOW_DAYS
    followed = engine.view(
        "last_windows",
        sql.fill(
            "checks/last_windows", indexes=made.cohort.indexes, last_day=last_day, window_days=WINDOW_DAYS
        ),
    )
    cohort = engine.fetch(sql.fill("checks/cohort", last_windows=followed))
    persons = dict(engine.fetch(sql.fill("checks/cohort_persons", cohort=made.cohort.table)).iter_rows())
    indexes: Counter[str] = Counter()
    last_windows: Counter[int] = Counter()
    for site, last_window, count in cohort.iter_rows():
        indexes[site] += count
        last_windows[last_window] += count
    results, judged = labs.results(), labs.judged()
    for site, volume in sites.items():
        volume.cohort = Tally(rows=indexes[site], persons=persons.get(site, 0))
        volume.features = dict.fromkeys(study.features, 0)
        volume.outcomes = {outcome: {} for outcome in study.outcomes}
        volume.lab_results, volume.lab_verdicts = results.get(site, Tally()), judged.get(site, Tally())
    events = [
        row
        for row in engine.fetch(sql.fill("checks/feature_events", events=made.counts.feature_events)).rows()
        if not study.features[row[0]].lab
    ]
    for feature, site, count in events + labs.judged_by_lab():
        if site in sites:
            sites[site].features[feature] = count
    states = engine.fetch(sql.fill("checks/outcomes", labels=made.labels, cohort=made.cohort.table))
    for outcome, site, state, count, behind in sorted(states.rows()):
        sites[site].outcomes[outcome][state] = Tally(rows=count, persons=behind)
    _add_follow_up(engine, study, made.labels, sites)
    return _prevalence(
        engine,
        study,
        made.tables["windows"],
        followed,
        last_windows,
        persons_repeat=indexes.total() > sum(persons.values()),
    )


def _add_follow_up(engine: Engine, study: Study, labels: Relation, sites: dict[str, Volume]) -> None:
    """Of an outcome that the cohort file gives, nothing of this is known."""
    timed = [name for name, outcome in study.outcomes.items() if not outcome.column]
    for volume in sites.values():
        volume.follow_up = {name: {fact: Tally() for fact in _FOLLOW_UP} for name in timed}
    for outcome, site, fact, indexes, persons in engine.fetch(
        sql.fill("checks/follow_up", labels=labels)
    ).iter_rows():
        sites[site].follow_up[outcome][fact] = Tally(rows=indexes, persons=persons)


def _added_up(by_site: Iterable[dict[str, dict[str, Tally]]]) -> dict[str, dict[str, Tally]]:
    whole: dict[str, dict[str, Tally]] = {}
    for outcomes in by_site:
        for name, states in outcomes.items():
            held = whole.setdefault(name, {})
            for state, indexes in states.items():
                held[state] = held.get(state, Tally()) + indexes
    return whole


def overall(sites: dict[str, Volume]) -> Volume:
    tables: defaultdict[str, Tally] = defaultdict(Tally)
    features: Counter[str] = Counter()
    for site in sites.values():
        features.update(site.features)
        for name, rows in site.tables.items():
            tables[name] += rows
    cohorts = [site.cohort for site in sites.values() if site.cohort]
    return Volume(
        persons=sum(site.persons for site in sites.values()),
        tables=tables,
        cohort=sum(cohorts, Tally()) if cohorts else None,
        features=features,
        lab_results=sum((site.lab_results for site in sites.values()), Tally()),
        lab_verdicts=sum((site.lab_verdicts for site in sites.values()), Tally()),
        outcomes=_added_up(site.outcomes for site in sites.values()),
        follow_up=_added_up(site.follow_up for site in sites.values()),
    )


def unmatched_sets(
    engine: Engine,
    study: Study,
    rules: Sequence[IndexRule],
    anchors: Relation,
    whole: Volume,
    labs: LabVerdicts,
) -> Iterator[Measure]:
    matched = set(engine.fetch(sql.fill("checks/matched_anchors", anchors=anchors)).iter_rows())
    matched_labs = labs.matched()
    matches = {
        "index": [(rule.set, ("index", number) in matched) for number, rule in enumerate(rules)],
        "eligibility": [
            (name, ("eligibility", number) in matched)
            for number, (name, rule) in enumerate(study.eligibility.items())
            if rule.set
        ],
        "features": [
            (name, bool(whole.features.get(name)) or name in matched_labs) for name in study.features
        ],
        "outcomes": [
            (name, ("outcome", number) in matched)
            for number, name in enumerate(study.outcomes)
            if study.set_of_outcome(name)
        ],
    }
    if not (whole.cohort and whole.cohort.rows):
        # Features are looked for in the cohort alone, so an empty one says nothing of their sets.
        del matches["features"]
    for part, sets in matches.items():
        if sets:
            names = [name for name, has_rows in sets if not has_rows]
            yield Check("setMatchesNothing", part, counted="sets").once(len(names), len(sets), names=names)


def _prevalence(
    engine: Engine,
    study: Study,
    table: Relation,
    followed: Relation,
    last_windows: Counter[int],
    *,
    persons_repeat: bool,
) -> Prevalence:
    windows = study.window_range
    indexes, persons = ({name: [0] * len(windows) for name in study.features} for _ in range(2))
    query = sql.fill(
        "checks/prevalence",
        windows=table,
        last_windows=followed,
        persons="count(DISTINCT windows.person_id)" if persons_repeat else "count(*)",
    )
    for feature, window, count, behind in engine.fetch(query).iter_rows():
        indexes[feature][window - windows.start] = count
        persons[feature][window - windows.start] = behind
    return Prevalence(
        first_window=windows.start,
        followed=list(accumulate(last_windows[window] for window in reversed(windows)))[::-1],
        indexes=indexes,
        persons=persons if persons_repeat else None,
    )
