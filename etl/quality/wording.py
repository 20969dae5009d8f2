"""What each check means and what to do about it, and results as messages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sequela.concepts.checks import COMPARISONS
from sequela.concepts.units import unit_name
from sequela.etl.quality.results import Measure, Result

_NAMED_IN_A_MESSAGE = 3


class Wording(NamedTuple):
    fault: str
    advice: str
    is_urgent: bool = False
    """The advice is part of the warning, and does not wait for the report."""


_BUG = "This is a fault in Sequela, not in the extract. Please report it."

WORDING = {
    "cdmTable": Wording(
        "A table is absent, empty or skipped",
        "Nothing that it would hold is counted. Add it under its CDM name, or ask the site for it.",
    ),
    "cdmField": Wording(
        "A column is absent, and another has nearly its name",
        "It is read as empty. Give the column its CDM name.",
    ),
    "cdmDatatype": Wording(
        "Values cannot be read as their column's type",
        "Correct the export. The messages of the run, and quality.json, give the file and the first line.",
    ),
    "dataCounts": Wording(
        "The number of rows differs from DATA_COUNTS",
        "DATA_COUNTS says how many rows the site sent. The file may be cut short, or from another export. "
        "Copy it again, or correct DATA_COUNTS.",
    ),
    "isRequired": Wording(
        "Rows have no person id or no date",
        "They are not used. Fill these columns in the export, or leave the table out with --skip-table.",
    ),
    "isPrimaryKey": Wording(
        "An id is used more than once",
        "Look for a file that was loaded twice, or for sites that share ids. Repeated events and identical "
        "person rows change no result, but person rows that disagree must be settled.",
    ),
    "isForeignKey": Wording(
        "Rows name a person, a concept or a visit that is not there",
        "Rows of unknown persons are not used: check that all tables come from one export and write ids "
        "alike. For concepts, give the site's release with --vocabulary. A billing diagnosis with no visit "
        "keeps its admission date.",
    ),
    "measurePersonCompleteness": Wording(
        "Persons have no row in a table",
        "Check that the table was exported for everyone. They count as having none of the things that it "
        "records.",
    ),
    "measureObservationPeriodOverlap": Wording(
        "Persons have observation periods that overlap or touch",
        "The periods are merged, so no result changes. The site should merge them too.",
    ),
    "measureValueCompleteness": Wording(
        "Values are missing",
        "Ask the site for them. A person with no birth year is left out, and an observation period with no "
        "end, or a placeholder for one, runs to the data end.",
    ),
    "resultCompleteness": Wording(
        "Measurements have no number and no coded result",
        "They count as not abnormal. Ask the site whether these tests were cancelled, or their results were "
        "lost.",
    ),
    "sexCompleteness": Wording(
        "Persons' sex is unknown",
        "They count as neither male nor female, and a lab result is judged only where the male and the "
        "female range agree. Ask the site to map gender_concept_id to 8507 and 8532.",
    ),
    "standardConceptRecordCompleteness": Wording(
        "Rows are mapped to no concept",
        "They have no standard code, so the study misses them unless it lists the site's own codes, as "
        "source_concepts or source_codes. Ask the site to map them.",
    ),
    "isStandardValidConcept": Wording(
        "Concepts are not standard, or no longer valid",
        "A set of standard concepts misses these rows. Ask the site to map them again, or add the concepts "
        "to your sets.",
    ),
    "fkDomain": Wording(
        "Concepts are in another domain's table",
        "Sets are matched in every event table, so only a lab outside measurement is lost. Check that the "
        "vocabulary is the site's release.",
    ),
    "plausibleAfterBirth": Wording(
        "Rows are dated before the person's birth",
        "Look for placeholder dates, or a mother's record on her child. Events are used as they are dated, "
        "but none before the birth year becomes an index date.",
    ),
    "plausibleBeforeDeath": Wording(
        "Rows are dated more than 60 days after the person's death",
        "They are not used. If the death is the mistake, true events are being lost: check the death table.",
    ),
    "plausibleStartBeforeEnd": Wording(
        "Rows end before they start",
        "Each is taken to last one day. Check whether the two columns were swapped.",
    ),
    "plausibleValueLow": Wording(
        "Lab values are implausibly low",
        "They count as not abnormal. Look for a wrong unit, or a placeholder such as 0 or -1.",
    ),
    "plausibleValueHigh": Wording(
        "Lab values are implausibly high",
        "They count as not abnormal. Look for a wrong unit, or a placeholder such as 9999.",
    ),
    "plausibleUnitConceptIds": Wording(
        "Lab results are in a unit that does not convert",
        "They can be called abnormal only by a range or a coded result that comes with them. Correct the "
        "unit, or give the lab a molar_mass or a valence.",
    ),
    "withinObservationPeriod": Wording(
        "Events lie outside every observation period",
        "They are used all the same, but follow-up looks shorter than it is. Ask how the periods were made.",
    ),
    "usableRange": Wording(
        "Normal ranges have their low end above their high end, or no end but 0",
        "They are passed over, and the lab's own range is used. Check whether the columns were swapped, or "
        "0 was written for none.",
    ),
    "labVerdictCompleteness": Wording(
        "Lab results cannot be called normal or abnormal",
        "They count as not abnormal, as a normal result does. Supply the missing unit or range in the "
        "extract, or give the lab a range for those ages in the study. A share is of all that lab's "
        "results, in any unit.",
    ),
    "setMatchesNothing": Wording(
        "Concept sets match no row",
        "Everyone counts as not having them. A feature is looked for only in the cohort, on the days that "
        "the study covers. Check each set's members against the concepts that the site uses, or take it "
        "out of the study. Source codes of drugs, procedures or tests need the set's source_code_tables.",
    ),
    "singleDeathDate": Wording(
        "Persons have more than one death date",
        "The latest is used. Ask the site which source to believe.",
    ),
    "deathsRecorded": Wording(
        "The extract records no death",
        "Add the death table, or death_datetime in person. Without them the dead count as living non-cases, "
        "and can be flagged.",
    ),
    "statedDataEnd": Wording(
        "Events stop well before the stated data end",
        "The data end is taken from the events, so that unfinished follow-up is not counted as no case. If "
        "later data should be there, the feed has stopped: ask the site.",
    ),
    "diagnosesAtAdmission": Wording(
        "Nearly all diagnoses of stays carry the admission date, and no type says that they are billed",
        "They were probably coded at discharge, so a predictor may see what was not yet known. If so, put "
        "'inpatient_diagnoses: at_discharge' in the study.",
        is_urgent=True,
    ),
    "indexResultCompleteness": Wording(
        "Index tests have a result that the index rule cannot read",
        "They give no index date, so the cohort may lack these persons. Ask the site to map "
        "value_as_concept_id, or add its values to the rule's result set.",
        is_urgent=True,
    ),
    "siteOutlier": Wording(
        "A site is far from the others",
        "Ask the site whether its export is whole and mapped. --exclude-site leaves it out.",
    ),
    "siteRecordsOutcome": Wording(
        "A site never records an outcome",
        "It probably does not use the code. The outcome counts as unknown there, unless the study says "
        "keep_silent_sites.",
    ),
    "changeSinceBaseline": Wording(
        "Counts have changed since the baseline",
        "Find out what changed in the export, the vocabulary or the study. If it is expected, make this "
        "build the baseline.",
    ),
    "outputUniqueKey": Wording("An output table repeats or lacks a key", _BUG),
    "outputValues": Wording("Output columns hold values out of range", _BUG),
    "outputNotNull": Wording("Predictors are null", _BUG),
    "outputConstantColumn": Wording(
        "Output columns are the same for everyone",
        "A model can learn nothing from them. This is expected of rare features in a small cohort.",
    ),
    "expectations": Wording(
        "The tables do not meet the study's expectations",
        "Check the study's sets and the extract. If the tables are right, change the suite that the study's "
        "expectations key names.",
    ),
}


def unit_label(unit_concept_id: int) -> str:
    return "no unit" if unit_concept_id == 0 else unit_name(unit_concept_id) or f"unit {unit_concept_id}"


def failure_messages(results: Sequence[Result]) -> list[str]:
    """One for each gate that failed, with the way out."""
    messages = []
    for result in (result for result in results if result.status == "fail"):
        fault, advice, _ = WORDING[result.check]
        limit = f" The limit is {result.threshold * 100:g}%." if result.threshold else ""
        worst = [r for r in results if r.site and r.share > r.threshold and identity(r) == identity(result)]
        if worst and result.site is None:
            limit += f" It is over the limit at site {_first_few([repr(r.site) for r in worst], ', ')}."
        messages.append(f"{result.check}: {fault}. {result.detail or _finding(result) + '.'}{limit} {advice}")
    return messages


def warning_messages(results: Sequence[Result]) -> list[str]:
    """One for each check that warns, and for each of the reader's findings."""
    by_check: dict[str, list[Result]] = {}
    for result in headline_results(results):
        if result.status == "warn":
            by_check.setdefault(result.check, []).append(result)
    messages = []
    for check, found in by_check.items():
        wording = WORDING[check]
        messages += [f"{check}: {result.detail}" for result in found if result.detail]
        if findings := [_finding(result) for result in found if not result.detail]:
            advice = f" {wording.advice}" if wording.is_urgent else ""
            messages.append(f"{check}: {wording.fault}. {_first_few(findings, '; ')}.{advice}")
    return messages


def identity(measure: Measure) -> tuple[str, str, str | None, int | None]:
    """What an overall measure shares with those of its sites."""
    return measure.check, measure.table, measure.subject, measure.unit_concept_id


def headline_results(results: Sequence[Result]) -> Iterator[Result]:
    """Results that did not pass, less those of sites whose overall result says as much."""
    said = {identity(result) for result in results if result.site is None and result.status != "pass"}
    for result in results:
        if result.status != "pass" and (result.site is None or identity(result) not in said):
            yield result


def _finding(result: Result) -> str:
    unit = None if result.unit_concept_id is None else unit_label(result.unit_concept_id)
    about = ", ".join(filter(None, [result.subject, unit]))
    site = "" if result.site is None else f" at site {result.site!r}"
    if result.check in COMPARISONS:
        amount = f"{result.count:,} {result.counted} where {result.total:,} were expected"
    else:
        amount = f"{result.count:,} of {result.total:,} {result.counted}"
    names = f" ({_first_few(result.names, ', ')})" if result.names else ""
    return f"{result.table}{f' ({about})' if about else ''}{site}: {amount}{names}"


def _first_few(items: Sequence[str], separator: str) -> str:
    more = len(items) - _NAMED_IN_A_MESSAGE
    return separator.join([*items[:_NAMED_IN_A_MESSAGE], *([f"and {more} more"] if more > 0 else [])])
