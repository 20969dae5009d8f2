"""The build report's account of the checks."""

from collections import defaultdict
from dataclasses import dataclass, field

from sequela.concepts.checks import COMPARISONS
from sequela.etl.quality.results import Quality, Result, Status, Tally
from sequela.etl.quality.wording import WORDING, headline_results, identity, unit_label
from sequela.privacy import build_counts
from sequela.privacy.build_counts import Fault, FaultCounts
from sequela.privacy.disclosure import Disclosure, Shown

MAX_FINDINGS_SHOWN = 200
_BETWEEN_SITES = ("siteOutlier", "siteRecordsOutcome")
_YES_OR_NO = ("cdmTable", "cdmField", "deathsRecorded", "statedDataEnd", "expectations")
_WORST_FIRST: tuple[Status, ...] = ("fail", "warn", "pass")


@dataclass(frozen=True)
class Finding:
    """One result that did not pass. `against` is a share, or in a comparison the count expected."""

    stops: bool
    table: str
    subject: str
    site: str | None
    count: Shown
    counted: str
    against: Shown
    threshold: float
    names: list[str]
    sites: list[tuple[str, Shown]]


@dataclass
class CheckSummary:
    name: str
    fault: str
    advice: str
    is_comparison: bool
    has_counts: bool
    """False where a finding is only a yes or a no."""
    status: Status = "pass"
    flagged: int = 0
    findings: list[Finding] = field(default_factory=list)


def summarise(
    quality: Quality, rules: Disclosure, aliases: dict[str, str], persons: int
) -> list[CheckSummary]:
    """Every check that ran, the worst first. `persons` stands in for the true number of persons."""
    measured = {result.check for result in quality.checks}
    summaries = {
        name: CheckSummary(name, wording.fault, wording.advice, name in COMPARISONS, name not in _YES_OR_NO)
        for name, wording in WORDING.items()
        if name in measured
    }
    families: defaultdict[object, list[Result]] = defaultdict(list)
    for result in quality.checks:
        families[identity(result)].append(result)
    headlines = [r for r in quality.checks if r.status == "fail"]
    warned = (r for r in headline_results(quality.checks) if r.status != "fail")
    headlines += sorted(warned, key=lambda result: result.site is not None)
    counts = FaultCounts(rules, quality.overall.persons, persons)
    for result in headlines:
        summary = summaries[result.check]
        summary.status = min(summary.status, result.status, key=_WORST_FIRST.index)
        summary.flagged += 1
        if summary.flagged <= MAX_FINDINGS_SHOWN:
            summary.findings.append(_finding(result, families[identity(result)], counts, aliases))
    return sorted(summaries.values(), key=lambda summary: _WORST_FIRST.index(summary.status))


def _finding(result: Result, family: list[Result], counts: FaultCounts, aliases: dict[str, str]) -> Finding:
    """`family` holds the same check's results for the whole extract and for each site."""
    found, at_sites = Tally(rows=result.count, persons=result.persons), []
    if result.check in COMPARISONS:
        count, against = build_counts.comparison(
            found, result.total, counts.rules, between_sites=result.check in _BETWEEN_SITES
        )
    elif result.counted not in ("rows", "persons"):
        # Tables, columns and sets are no patient data.
        count, against = Disclosure(1).count(result.count), Disclosure(1).share(result.count, result.total)
    else:
        overall = next((_fault(other) for other in family if other.site is None), None)
        by_site = counts.by_site(
            overall, {other.site: _fault(other) for other in family if other.site is not None}
        )
        count = counts.count(_fault(result)) if result.site is None else by_site[result.site]
        against = counts.share(_fault(result), count)
        if result.site is None:
            flagged = [other.site for other in family if other.site is not None and other.status != "pass"]
            at_sites = [(aliases[site], by_site[site]) for site in flagged]
    unit = None
    if result.unit_concept_id is not None and build_counts.rests_on_enough(found, counts.rules):
        unit = unit_label(result.unit_concept_id)
    return Finding(
        stops=result.status == "fail",
        table=result.table,
        subject=", ".join(filter(None, [result.subject, unit])),
        site=None if result.site is None else aliases.get(result.site, "A former site"),
        count=count,
        counted="" if count.text.endswith("persons") else result.counted,
        against=against,
        threshold=result.threshold,
        names=result.names,
        sites=sorted(at_sites, key=lambda pair: (len(pair[0]), pair[0])),
    )


def _fault(result: Result) -> Fault:
    return Fault(result.count, result.persons, result.total, result.threshold, result.counted == "rows")
