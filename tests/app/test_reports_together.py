"""The reports of one study are shared together, so no small count may follow from two of them."""

import json
import re

import numpy as np
import polars as pl
import pytest

import sequela
from sequela.etl.quality.results import Tally
from sequela.privacy import build_counts
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.groups import Grouping
from sequela.privacy.labels import near_earlier
from sequela.privacy.outcomes import OutcomeTable
from support.extracts import COVID, Extract, day
from support.reports import text_of
from support.scoring import COUGH, PASC, STUDY

LABELLED = 308


def labelled_persons():
    extract = Extract().add("manifest", run_date=day(400))
    for person in range(LABELLED):
        extract.person(person, data_partner_id=str(person % 2), year_of_birth=1950 + person % 20)
        if person % 3 == 0:
            extract.event(person, COUGH, 3)
        if person % 5 < (4 if person % 3 == 0 else 1):
            extract.event(person, PASC, 100)
    return extract


def with_early_deaths(few):
    """Those who die before the window have no label."""
    extract = labelled_persons()
    for person in range(1000, 1000 + few):
        extract.person(person, data_partner_id="0").death(person, 5)
    return extract


def build(extract, folder, **changes):
    return sequela.build(extract.write(folder / "cdm"), folder / "build", study=STUDY | changes).path


def train(folder):
    return sequela.train(folder / "build", folder / "model", recipe="logistic", folds=2, threads=1)


def exact_counts(text):
    """The whole numbers that are neither rounded, nor bounds, nor percentages."""
    found = re.findall(r"(?<![~<>\d.,-])\d[\d,]*(?![\d,%]|\.\d)", text)
    return {int(number.replace(",", "")) for number in found}


def cohort_sizes(folder):
    described = sequela.describe(folder / "build", folder / "described")
    attrition = text_of(folder / "build/report.html", "who-is-in-the-cohort")
    return re.findall(r"~3\d\d", attrition), re.search(r"Persons (\S+)", text_of(described.report))[1]


@pytest.mark.slow
def test_the_cohort_reads_the_same_however_few_have_no_label(tmp_path):
    """Rounded as they are, 309 and 327 would read ~300 and ~320, and ~300 less the card's 308 leaves 1."""
    for few in (1, 19):
        build(with_early_deaths(few), tmp_path / str(few))

    assert cohort_sizes(tmp_path / "1") == cohort_sizes(tmp_path / "19") == (["~320", "~320"], "~320")


@pytest.mark.slow
@pytest.mark.parametrize("open_windows", [0, 40])
def test_no_exact_count_of_the_build_or_its_description_is_near_one_of_the_card(tmp_path, open_windows):
    """With 40 open windows at one site, only the other site's unlabelled rows are few."""
    extract = with_early_deaths(7)
    for person in range(2000, 2000 + open_windows):
        extract.person(person, covid=350, data_partner_id="1")
    built = build(extract, tmp_path, eligibility={"adult": {"min_age": 18}})

    model = train(tmp_path)
    described = sequela.describe(built, tmp_path / "described", by="site")

    sites = model.evaluation["subgroups"]["site"].values()
    assert [model.evaluation["overall"]["n"], *(site["n"] for site in sites)] == [LABELLED, 154, 154]
    true_sizes = {LABELLED + 7 + open_windows, 154 + 7}
    for report in (built / "report.html", described.report, model.report):
        assert not true_sizes & exact_counts(text_of(report))


def test_a_builds_outcome_counts_are_rounded_and_the_same_whatever_a_small_one_is():
    def shown(died):
        rows = {"case": 93, "non_case": 215, "died_before_window": died, "after_data_end": 69 - died}
        tallies = {state: Tally(rows=count, persons=count) for state, count in rows.items()}
        counts = build_counts.outcome_counts(tallies, {}, Disclosure())
        return tuple(map(str, [counts.cases, counts.others, *counts.unknown.values()]))

    assert {shown(died) for died in range(1, 20)} == {("~100", "~220", "~60", "<20")}


def test_a_sites_rate_does_not_give_back_its_cases():
    def rates(cases):
        tallies = [Tally(rows=count, persons=count) for count in (200, cases, 5)]
        found = build_counts.site_rates(tallies, [400] * 3, [400] * 3, Disclosure().about(260), Disclosure())
        return tuple(map(str, found))

    assert {rates(cases) for cases in range(37, 44)} == {("hidden", "~10%", "<5.0%")}


@pytest.mark.slow
def test_many_unlabelled_rows_of_a_few_persons_are_hidden_by_a_true_statement(tmp_path):
    extract = labelled_persons()
    for person in range(1000, 1003):
        extract.person(person, covid=None, data_partner_id="0")
        for start in range(300, 390, 10):
            extract.event(person, COVID, start)
    build(extract, tmp_path, index={"every": [{"set": "covid"}]})

    participants = text_of(train(tmp_path).report, "participants")

    assert "308 <20 persons" in participants
    assert 27 not in exact_counts(participants)


def recalibrated(earlier_cells, newly_flagged):
    """Each group's true positives, false positives, false negatives and true negatives; then more flags."""
    codes, cell = np.divmod(np.repeat(np.arange(np.size(earlier_cells)), np.ravel(earlier_cells)), 4)
    earlier, flags = cell < 2, cell < 2
    for group, count in enumerate(newly_flagged):
        flags[np.flatnonzero((codes == group) & (cell == 2))[:count]] = True
    grouping = Grouping(("a", "b"), codes, np.arange(len(codes)), Disclosure())
    table = OutcomeTable(grouping, 1.0 - cell % 2, flags, earlier)
    return [table.release(group) for group in grouping.present]


CELLS = [[101, 83, 205, 900], [72, 64, 150, 700]]


@pytest.mark.parametrize("newly_flagged", [(0, 0), (25, 0), (25, 40)])
def test_a_recalibration_that_changes_no_flags_or_many_has_exact_matrices(newly_flagged):
    first, second = recalibrated(CELLS, newly_flagged)

    assert first.is_confusion_exact and second.is_confusion_exact
    assert first.confusion.true_positives == 101 + newly_flagged[0]


def test_a_recalibration_that_changes_a_few_flags_has_only_rounded_matrices():
    """The other group's is rounded too, or the overall change less its own would count the few."""
    releases = {tuple(recalibrated(CELLS, (few, 40))) for few in range(1, 9)}

    ((first, second),) = releases
    assert not first.is_confusion_exact and not second.is_confusion_exact
    assert (first.confusion, second.confusion) == ((100, 80, 206, 903), (102, 60, 120, 704))


def test_metrics_of_label_sets_are_hidden_where_a_few_rows_changed():
    outcomes, earlier = np.ones((100, 2)), np.zeros((100, 2), bool)
    everyone = Grouping.everyone(np.arange(100), Disclosure())

    def hidden(changed, pooled):
        flags = np.broadcast_to(np.arange(100)[:, None] < changed, (100, 2))
        return near_earlier(outcomes, flags, earlier, np.ones(100, bool), everyone, pooled)

    assert hidden(0, [0]) == hidden(50, []) == set()
    assert {"exact_match", "jaccard", "hamming_score"} <= hidden(3, [0, 1])


def confusions(evaluation):
    groups = [evaluation["overall"], *evaluation["subgroups"]["site"].values()]
    return [group.get("confusion") for group in groups]


@pytest.mark.slow
def test_a_validation_and_its_recalibration_differ_by_no_small_count(tmp_path):
    def table(seed):
        random = np.random.default_rng(seed)
        marker = random.normal(size=3000)
        ill = random.random(3000) < 1 / (1 + np.exp(0.5 - marker))
        site = random.choice(["x", "y"], 3000)
        return pl.DataFrame(
            {"id": np.arange(3000) + 10**4 * seed, "marker": marker, "site": site, "ill": ill}
        )

    options = {"label": "ill", "recipe": "logistic", "folds": 2, "threads": 1}
    model = sequela.train(table(1), tmp_path / "model", threshold=0.4, **options).path

    before = sequela.validate(table(2), tmp_path / "validated", model=model)
    after = sequela.recalibrate(table(2), tmp_path / "local", model=model, threshold=0.418)

    exact = [json.loads((done.path / "private/evaluation.json").read_text()) for done in (before, after)]
    assert 0 < abs(confusions(exact[0])[0]["true_positives"] - confusions(exact[1])[0]["true_positives"]) < 20
    assert confusions(before.evaluation) == confusions(exact[0])
    assert confusions(after.evaluation) == [None] * 3
    overall = after.evaluation["overall"]
    assert "sensitivity" in overall["rounded"]
    assert overall["sensitivity"] == pytest.approx(exact[1]["overall"]["sensitivity"], abs=0.02)
