"""What the checks measure, and quality.json."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from sequela.core.display import Overview, ShownInNotebook

FORMAT_VERSION = 2

Status = Literal["pass", "warn", "fail"]
Counted = Literal["rows", "persons", "tables", "columns", "sets", "sites", "expectations"]


class Measure(BaseModel):
    """`count` of `total` things are wrong. In a comparison, `count` was found and `total` expected."""

    check: str
    table: str
    subject: str | None = None
    """A column, a feature or an outcome."""
    unit_concept_id: int | None = None
    site: str | None = None
    """None for all sites together, and empty for the persons who have no site."""
    count: int
    total: int
    counted: Counted = "rows"
    persons: int | None = None
    """At least this many persons are behind `count`."""
    share: float
    """What is held against the threshold: count over total, or the gap in a comparison."""
    names: list[str] = []
    detail: str | None = None
    is_gate: bool = False
    """The tables would be wrong, so any fault stops the build whatever the check's usual severity."""
    usual_severity: Literal["stop", "warn"] | None = Field(default=None, exclude=True)
    """In place of the check's own, where the study's `checks` key says nothing."""


class Result(Measure):
    """A measure, judged."""

    threshold: float
    severity: Literal["stop", "warn"]
    status: Status


class Tally(BaseModel):
    """A number of rows, and of the persons behind them: None where most rows have no known person."""

    rows: int = 0
    persons: int | None = 0

    def __add__(self, other: "Tally") -> "Tally":
        larger = max(self, other, key=lambda tally: tally.rows)
        persons = None if larger.persons is None else (self.persons or 0) + (other.persons or 0)
        return Tally(rows=self.rows + other.rows, persons=persons)


class Volume(BaseModel):
    """How much a site, or the whole extract, holds."""

    persons: int
    tables: dict[str, Tally]
    """Usable rows."""
    cohort: Tally | None = None
    features: dict[str, int] = {}
    """Matched rows; for a lab, those with a verdict."""
    lab_results: Tally = Tally()
    lab_verdicts: Tally = Tally()
    outcomes: dict[str, dict[str, Tally]] = {}
    """By outcome, and then `case`, `non_case` or the reason for null."""
    follow_up: dict[str, dict[str, Tally]] = {}
    """By outcome, and then `prior_case`, `died_in_window` or `no_later_record`."""


class LabUnit(BaseModel):
    """One lab's results in one unit. Concept 0 is no unit."""

    feature: str
    unit_concept_id: int
    unit: str | None
    converts: bool
    results: Tally
    judged: Tally
    unjudged: dict[str, Tally]
    """By the reason that there is no verdict."""


class Prevalence(BaseModel):
    """Indexes by window, from `first_window` on. For a lab, only abnormal results count."""

    first_window: int
    followed: list[int]
    """Those who were alive when the window began, and whose data cover all of it. Only they are counted."""
    indexes: dict[str, list[int]]
    persons: dict[str, list[int]] | None
    """None where each person has one index date."""


class Quality(BaseModel, ShownInNotebook):
    """What the checks found, as quality.json holds it.

    It has exact small counts and sites' ids, so it stays beside the patient data.

    Attributes:
        format_version: The format of quality.json.
        study: The study's name.
        status: `pass`, `warn` or `fail`.
        failures: A message for each fault that stops a build.
        warnings: A message for each fault that only warns.
        checks: Every check's result. A site's own is listed only where it has a fault.
        censored: The rows that were not used, by table and then by reason.
        overall: How many persons, rows, features and outcomes the whole extract holds.
        sites: The same for each site, from the largest, which is the order of their aliases in the report.
        labs: How each lab's results were judged, by unit.
        prevalence: How many index dates have each feature in each window.
    """

    format_version: int = FORMAT_VERSION
    study: str
    status: Status
    failures: list[str]
    warnings: list[str]
    checks: list[Result]
    censored: dict[str, dict[str, Tally]]
    overall: Volume
    sites: dict[str, Volume]
    labs: list[LabUnit] = []
    prevalence: Prevalence | None = None

    @property
    def passed(self) -> bool:
        """Whether no check stops a build. There may still be warnings."""
        return not self.failures

    def _overview(self) -> Overview:
        facts = {"Passed": self.passed, "Failures": len(self.failures), "Warnings": len(self.warnings)}
        return Overview(f"Quality checks for {self.study}", facts, notes=[*self.failures, *self.warnings])


# The key None holds rows that belong to no known person.
BySite = Mapping[str | None, Tally]


def total_of(tallies: BySite) -> Tally:
    return sum(tallies.values(), Tally())


@dataclass(frozen=True)
class Check:
    """One check of one thing, to be measured."""

    name: str
    table: str
    subject: str | None = None
    counted: Counted = "rows"

    def once(self, count: int, total: int, **more: Any) -> Measure:
        fields: dict[str, Any] = {"share": count / total if total else 0.0} | more
        return Measure(
            check=self.name,
            table=self.table,
            subject=self.subject,
            counted=self.counted,
            count=count,
            total=total,
            **fields,
        )

    def by_site(self, wrong: BySite, looked_at: BySite, **more: Any) -> Iterator[Measure]:
        """The overall measure and, where there are several sites, that of each one with a fault."""
        overall = total_of(wrong)
        if total := total_of(looked_at).rows:
            yield self.once(overall.rows, total, persons=overall.persons, **more)
        sites = sorted(site for site in looked_at if site is not None)
        for site in sites if len(sites) > 1 else ():
            if site in wrong and wrong[site].rows:
                here = wrong[site]
                yield self.once(here.rows, looked_at[site].rows, site=site, persons=here.persons, **more)
