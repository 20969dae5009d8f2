"""`sequela describe`: its exact tables, whom they count, and what its report gives away."""

import re
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from sksurv.nonparametric import cumulative_incidence_competing_risks

import sequela
from sequela.describing.courses import feature_courses
from sequela.describing.groups import find_groups
from sequela.etl.folder import BuildFolder
from sequela.modeling.incidence import aalen_johansen, aalen_johansen_by_person
from sequela.privacy.descriptions import incidence_points, summary
from sequela.privacy.disclosure import HIDDEN, Disclosure, short_percent
from support.extracts import COVID, FEMALE, MALE, Extract, day
from support.reports import assert_self_contained, text_of
from support.scoring import COUGH, INPATIENT, PASC, STUDY, command

STORED_BUILD = Path(__file__).parents[1] / "stored" / "build_v1"
DATA_END = 400
HEMOGLOBIN, GRAMS_PER_DECILITRE = 3000963, 8713


def build_of(extract, folder, **changes):
    extract.add("manifest", run_date=day(DATA_END))
    return sequela.build(extract.write(folder / "cdm"), folder / "build", study=STUDY | changes).path


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """A build in which many windows are still open, and each person's true course."""
    random, extract, truth = np.random.default_rng(0), Extract(), []
    for person in range(1, 701):
        start, is_male, coughs = int(random.integers(0, 360)), person % 2, random.random() < 0.3
        event, death = int(random.integers(28, 300 if coughs else 900)), int(random.integers(10, 1500))
        followed = min(195, DATA_END - start, death)
        extract.person(
            person,
            covid=start,
            gender_concept_id=MALE if is_male else FEMALE,
            year_of_birth=1940 + person % 60,
            data_partner_id=f"hospital-{person % 2}",
        )
        if coughs:
            extract.event(person, COUGH, start + 3)
        if person <= 3:
            extract.visit(person, start, concept=INPATIENT)
        if event <= followed:
            extract.event(person, PASC, start + event)
        if start + death <= DATA_END:
            extract.death(person, start + death)
        ending = 1 if event <= followed else 2 if death == followed else 0
        truth.append(("male" if is_male else "female", min(event, followed), ending))
    rows = pl.DataFrame(truth, ["sex", "day", "ending"], orient="row")
    return build_of(extract, tmp_path_factory.mktemp("describe")), rows


@pytest.fixture
def describe(world, tmp_path):
    return lambda **options: sequela.describe(world[0], tmp_path / "out", overwrite=True, **options)


def test_incidence_is_scikit_survivals_with_open_windows_counted(world, describe):
    found = pl.read_parquet(describe(by="sex").path / "incidence.parquet")

    assert found.columns == ["outcome", "group", "day", "at_risk", "incidence", "low", "high"]
    assert sequela.query(world[0], "FROM outcome_details WHERE null_reason = 'after_data_end'").height > 200
    for sex in ("female", "male"):
        truth = world[1].filter(pl.col("day") >= 28, sex=sex)
        days, incidence, ends = cumulative_incidence_competing_risks(
            truth["ending"].to_numpy(), truth["day"].to_numpy(), conf_type="log-log", var_type="Dinse_Approx"
        )
        ours = found.filter(pl.col("day").is_in([int(day) for day in days]), group=sex)
        np.testing.assert_allclose(ours["incidence"], incidence[1], atol=1e-12)
        np.testing.assert_allclose(ours["low", "high"][5:].to_numpy().T, ends[1][:, 5:], atol=1e-9)
        assert ours["at_risk"].to_list() == [(truth["day"] >= day).sum() for day in days]


def test_table_1_compares_each_group_with_the_first_and_keeps_unknown_labels_apart(world, describe):
    rows = sequela.query(world[0], "FROM features JOIN outcomes USING (person_id, index_date)")

    table = pl.read_parquet(describe(by="PASC").path / "table1.parquet")

    assert table.columns == ["predictor", "group", "mean", "sd", "smd"]
    for name in ("age", "cough__acute"):
        groups = [rows.filter(pl.col("pasc").eq_missing(label))[name] for label in (0, 1, None)]
        first, found = groups[0], table.filter(predictor=name)
        assert found["group"].to_list() == ["0", "1", "unknown"]
        np.testing.assert_allclose(found["mean", "sd"].to_numpy(), [(g.mean(), g.std()) for g in groups])
        differences = [(g.mean() - first.mean()) / np.sqrt((g.var() + first.var()) / 2) for g in groups[1:]]
        assert found["smd"].to_list() == [None, *map(pytest.approx, differences)]


def test_groups_of_everyone_a_flag_or_bands(describe):
    assert describe().groups.rows() == [("all", 700, 700)]
    assert describe(by="inpatient__acute").groups["group", "rows"].rows() == [("0", 697), ("1", 3)]
    assert describe(by="age:65,40").groups["group"].to_list() == ["under 40", "40 to under 65", "65 or more"]


@pytest.mark.parametrize(
    ("by", "fault"),
    [
        ("sexx", "Did you mean 'sex'"),
        ("death_day", "where to cut"),
        ("sex:1", "no numbers"),
        ("age:x", "45,65"),
        ("sex,race", "one column"),
        ("person_id", "a group of their own"),
    ],
)
def test_a_bad_grouping_is_refused(world, tmp_path, capsys, by, fault):
    assert command("describe", world[0], "--by", by, "--out", tmp_path / "out") == 2
    assert fault in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_index_dates_are_grouped_by_year(describe):
    assert describe(by="index_date").groups["group"].to_list() == ["2022", "2023"]


def test_a_damaged_build_is_named(world, tmp_path):
    shutil.copytree(world[0], tmp_path / "build")
    (tmp_path / "build/windows.parquet").write_bytes(b"cut short")

    with pytest.raises(sequela.InputError, match="damaged"):
        sequela.describe(tmp_path / "build", tmp_path / "out")


def test_the_report_names_no_site_and_shows_no_exact_count(describe):
    report = describe(by="site").report

    assert_self_contained(report)
    assert "hospital-" not in report.read_text().lower()
    assert "Site A ~360 persons Site B ~360 persons" in text_of(report)
    assert "too rare to show" in text_of(report, "table-1")
    assert "Site A 350 persons" in text_of(describe(by="site", min_cell=1).report)


@pytest.mark.parametrize(("min_cell", "is_warned"), [(20, False), (1, True)])
def test_a_page_that_hides_nothing_says_so_above_its_figures(describe, min_cell, is_warned):
    top, _ = text_of(describe(min_cell=min_cell).report).split("This page describes")

    assert ("Small counts are not hidden" in top) == is_warned


def test_a_small_group_is_not_on_the_page(describe):
    text = text_of(describe(by="inpatient__acute").report)

    assert "Some groups are not on this page" in text
    assert "Yes" not in text


def test_an_outcome_that_defines_the_groups_is_drawn_for_everyone(describe):
    described = describe(by="pasc")
    text = text_of(described.report, "cumulative-incidence")

    assert described.incidence.filter(group="1")["incidence"][-1] == pytest.approx(1)
    assert "Everyone" in text
    assert "100%" not in text


def of_one_row_each(curve):
    size = curve["at_risk"][0]
    return curve.with_columns(
        persons_at_risk="at_risk", persons_with_event="events", persons_without_event=size - pl.col("events")
    )


@pytest.mark.parametrize("seed", range(20))
def test_no_two_points_of_a_shared_curve_differ_by_a_few_events(seed):
    random = np.random.default_rng(seed)
    size, events = 400, random.poisson(random.choice([0.5, 3, 15, 31]), 12).cumsum().clip(max=400)
    share = events / size
    at_risk = size - np.r_[0, events[:-1]]
    curve = pl.DataFrame({"day": range(12), "at_risk": at_risk, "events": events, "incidence": share})
    curve = curve.with_columns(low=share * 0.9, high=share * 1.1)

    points = incidence_points(of_one_row_each(curve), range(12), Disclosure(20))

    shown = [0, *(events[point.day] for point in points), size]
    assert all(step == 0 or step >= 20 for step in np.diff(shown))
    assert bool(points) == (events[-1] >= 20)
    assert all(round(point.incidence * size) % 8 == 0 for point in points)


def test_a_shared_curve_is_flat_once_the_events_stop():
    events = np.array([50, 90, 95, 95, 95])
    curve = pl.DataFrame({"day": range(5), "at_risk": 900, "events": events, "incidence": events / 1000})

    points = incidence_points(
        of_one_row_each(curve).with_columns(low=0.0, high=1.0), range(5), Disclosure(20)
    )

    assert [point.day for point in points] == [0, 2, 3, 4]


def test_a_rare_outcome_is_not_rounded_to_nothing():
    curve = pl.DataFrame({"day": [1], "at_risk": 10**6, "events": 120, "incidence": 0.00012})

    (point,) = incidence_points(
        of_one_row_each(curve).with_columns(low=0.0001, high=0.00014), [1], Disclosure(20)
    )

    assert short_percent(point.incidence) == "0.012%"


def test_a_curve_with_no_event_needs_no_more_decimals():
    curve = pl.DataFrame({"day": [1], "at_risk": 4, "events": 0, "incidence": 0.0})

    (point,) = incidence_points(
        of_one_row_each(curve).with_columns(low=0.0, high=0.60237), [1], Disclosure(1)
    )

    assert short_percent(point.high) == "60.3%"


def test_a_flags_share_moves_only_with_several_persons():
    def shown(count):
        persons = {"persons": 200, "persons_with": count, "persons_without": 200 - count}
        return summary({"known": 200, "is_flag": True, "mean": count / 200} | persons, Disclosure(20)).text

    assert [shown(count) for count in (0, 3, 57, 63, 198)] == ["0", "<20", "~60 (30%)", "~60 (30%)", ">90.0%"]


def test_a_mean_is_hidden_where_only_a_few_differ_from_the_rest():
    cell = {"known": 500, "persons": 500, "is_flag": False, "mean": 5.004, "sd": 0.06}

    assert summary(cell | {"persons_with": 2}, Disclosure(20)) == HIDDEN
    assert summary(cell | {"persons_with": 20}, Disclosure(20)).text == "5.00 (0.0600)"


def test_a_course_counts_those_followed_through_each_window(tmp_path):
    extract = Extract().person(1).event(1, COUGH, 30).person(2).death(2, 29).event(2, COUGH, 28)
    # The data end on this person's day 40, inside window 1.
    extract.person(3, covid=DATA_END - 40).event(3, COUGH, DATA_END - 5).person(4)

    courses = sequela.describe(build_of(extract, tmp_path), tmp_path / "out").courses

    found = courses.filter(feature="cough")["window_index", "followed", "recorded"]
    assert found.rows() == [(-1, 4, 0), (0, 4, 0), (1, 3, 2), (2, 2, 0)]


def test_blank_lab_values_are_left_out_and_a_build_needs_no_windows(tmp_path):
    extract = Extract().person(1).person(2).person(3)
    for person, value in ((1, 10.0), (2, 14.0)):
        extract.measurement(person, HEMOGLOBIN, 1, value, GRAMS_PER_DECILITRE)
    build = build_of(extract, tmp_path, windows=False, features={"hemoglobin": {"values": ["last"]}})

    described = sequela.describe(build, tmp_path / "out", min_cell=1)

    assert described.table1.filter(predictor="hemoglobin_last__acute")["mean"].item() == 12
    assert "12.0 (2.83) With a value 2" in text_of(described.report)
    assert described.courses.is_empty()
    by_blanks = sequela.describe(build, tmp_path / "by", by="hemoglobin_last__acute").table1
    assert by_blanks.filter(predictor="hemoglobin_last__acute")["mean"].to_list() == [10, 14, None]
    assert "no 4-week windows" in text_of(described.report)


def test_a_discharge_competes_with_an_event_of_the_stay(tmp_path):
    extract = Extract().person(1).person(2).event(2, PASC, 5)
    extract.visit(1, 0, 2, concept=INPATIENT).visit(2, 0, 9, concept=INPATIENT)
    study = {
        "index": {"every": [{"set": "inpatient"}]},
        "periods": {"before": {"from": -1, "to": 0}},
        "outcomes": {"pasc": {"from": 1, "to": "index_end"}},
    }

    curve = sequela.describe(build_of(extract, tmp_path, **study), tmp_path / "out").incidence

    assert curve["day", "at_risk", "incidence"].row(-1) == (5, 1, 0.5)


def test_follow_up_can_run_to_the_data_end_or_stop_with_observation(tmp_path):
    extract = Extract().person(1).person(2).event(2, PASC, 300).person(3, observed=(-10, 40))
    outcomes = {"pasc": {"from": 28, "to": "end", "censor": "observation_end"}}

    described = sequela.describe(build_of(extract, tmp_path, outcomes=outcomes), tmp_path / "out", min_cell=1)

    assert described.incidence["day", "at_risk", "incidence"].row(-1) == (DATA_END, 1, 0.5)
    assert described.courses.filter(feature="cough")["followed"].to_list() == [2, 3, 2, 2]


def test_an_outcome_with_no_dates_has_groups_and_no_curve(tmp_path):
    cdm = Extract().person(1).person(2).write(tmp_path / "cdm")
    (tmp_path / "cohort.csv").write_text(f"person_id,index_date,ill\n1,{day(0)},1\n2,{day(0)},\n")
    study = STUDY | {"outcomes": {"ill": {"column": "ill"}}}
    build = sequela.build(cdm, tmp_path / "build", study=study, cohort=tmp_path / "cohort.csv").path

    described = sequela.describe(build, tmp_path / "out", by="ill")

    assert described.groups["group"].to_list() == ["1", "unknown"]
    assert described.incidence.is_empty()
    assert "no dates for ill" in text_of(described.report)


def test_many_index_dates_of_a_few_persons_are_not_shown(tmp_path):
    extract = Extract()
    for person in range(1, 6):
        extract.person(person, covid=None)
        for start in range(0, 100, 10):
            extract.event(person, COVID, start).event(person, COUGH, start)

    build = build_of(extract, tmp_path, index={"every": [{"set": "covid"}]})
    described = sequela.describe(build, tmp_path / "out")

    assert described.groups.rows() == [("all", 50, 5)]
    assert "No group is large enough" in text_of(described.report)


@pytest.fixture(scope="module")
def repeats(tmp_path_factory):
    """Ten persons with 12 index dates and a cough at each; 110 with one, of whom 40 were in hospital."""
    extract = Extract()
    for person in range(1, 121):
        extract.person(person, covid=None, gender_concept_id=MALE if person <= 10 else FEMALE)
        for start in range(-1200, 0, 100) if person <= 10 else [0]:
            extract.event(person, COVID, start)
            if person <= 10:
                extract.event(person, COUGH, start).event(person, PASC, start + 30)
        if person > 80:
            extract.visit(person, 0, concept=INPATIENT).event(person, PASC, 50)
    changes = {"index": {"every": [{"set": "covid"}]}, "outcomes": {"pasc": {"from": 28, "to": 90}}}
    return build_of(extract, tmp_path_factory.mktemp("repeats"), **changes)


def test_each_figure_is_shown_or_hidden_by_the_persons_behind_it(repeats, tmp_path):
    report = sequela.describe(repeats, tmp_path / "out").report

    shown, too_rare = text_of(report, "table-1").split("too rare to show")
    assert re.search(r"Hospital stay[^~]* ~40 \(15%\)", shown)
    assert "Cough" in too_rare
    assert "Cough" in text_of(report, "features-over-time").split("too rare to show")[1]
    # The ten persons' 120 events on day 30 show only once those of the 40 have joined them.
    assert re.search(r"32 hidden .* 47 hidden ~120 52 70%", text_of(report, "cumulative-incidence"))


def test_a_group_of_many_rows_and_few_persons_is_not_on_the_page(repeats, tmp_path):
    described = sequela.describe(repeats, tmp_path / "out", by="sex")

    assert described.groups.rows() == [("female", 110, 110), ("male", 120, 10)]
    assert "Sex: Female ~120" in text_of(described.report)
    assert "Sex: Male" not in text_of(described.report)


def test_persons_behind_a_course_are_counted_once(repeats):
    build = BuildFolder(repeats)

    cells = feature_courses(build, find_groups(build, None)).filter(window_index=0)

    counts = cells["feature", "followed", "recorded", "persons", "persons_with", "persons_without"]
    assert counts.rows() == [("cough", 230, 120, 120, 10, 110), ("inpatient", 230, 40, 120, 40, 80)]


@pytest.mark.parametrize(
    ("by", "is_pooled"),
    [("sex", False), ("cough__acute", False), ("early", False), ("pasc", True), ("death_day:100", True)],
)
def test_a_curve_is_divided_only_by_groups_that_are_settled_before_it_starts(
    two_windows, tmp_path, by, is_pooled
):
    text = text_of(sequela.describe(two_windows, tmp_path / "out", by=by, min_cell=1).report)

    assert ("for everyone together" in text.split("Late death, from day 60")[1]) == is_pooled


@pytest.fixture(scope="module")
def two_windows(tmp_path_factory):
    extract = Extract().person(1).event(1, PASC, 30).person(2).death(2, 70).person(3).event(3, PASC, 150)
    outcomes = STUDY["outcomes"] | {
        "early": {"set": "pasc", "from": 28, "to": 59},
        "late_death": {"death": True, "from": 60, "to": 195},
    }
    return build_of(extract, tmp_path_factory.mktemp("two_windows"), outcomes=outcomes)


def test_copies_of_a_persons_row_do_not_narrow_the_interval():
    random = np.random.default_rng(0)
    times, endings, persons = random.integers(1, 40, 500), random.integers(0, 3, 500), np.arange(500)
    once = aalen_johansen(times, endings, [30])

    copied = aalen_johansen_by_person(times.repeat(9), endings.repeat(9), [30], persons.repeat(9))

    assert copied.incidence == pytest.approx(once.incidence)
    assert copied.high - copied.low == pytest.approx(once.high - once.low, rel=0.3)


def test_no_event_in_copies_of_a_row_says_no_more_than_in_the_row():
    times, endings, persons = np.full(50, 30), np.zeros(50), np.arange(50)

    copied = aalen_johansen_by_person(times.repeat(9), endings.repeat(9), [30], persons.repeat(9))

    assert copied.high == pytest.approx(aalen_johansen(times, endings, [30]).high)


@pytest.fixture(scope="module")
def early_events(tmp_path_factory):
    """Ten years of follow-up. Half of 100 women have the outcome on day 40, and none of 100 men ever does."""
    extract = Extract()
    for person in range(1, 201):
        sex = FEMALE if person <= 100 else MALE
        extract.person(person, covid=-3300, observed=(-4000, DATA_END), gender_concept_id=sex)
        if person <= 50:
            extract.event(person, PASC, -3300 + 40)
    outcomes = {"pasc": {"from": 28, "to": "end"}}
    folder = tmp_path_factory.mktemp("early_events")
    return sequela.describe(build_of(extract, folder, outcomes=outcomes), folder / "out", by="sex")


def test_early_events_are_drawn_early_on_a_curve_of_years(early_events):
    assert re.search(r" 34 0% .* 41 50% ", text_of(early_events.report, "cumulative-incidence"))


def test_a_group_with_no_event_has_an_upper_limit(early_events):
    assert early_events.incidence.filter(group="male")["high"][-1] == pytest.approx(1 - 0.025 ** (1 / 100))
    assert "Male 0% by day 3,677 (0% to 5%)" in text_of(early_events.report)


def test_the_page_names_the_features_that_the_build_had_to_leave_out(tmp_path):
    build = build_of(Extract().person(1), tmp_path, features={"cough": {}, "statin": {}})

    assert "statin" in text_of(sequela.describe(build, tmp_path / "out").report)


def test_a_build_of_format_1_is_described(tmp_path):
    described = sequela.describe(STORED_BUILD, tmp_path / "out", by="sex", min_cell=1)

    assert described.groups["rows"].sum() == sequela.query(STORED_BUILD, "FROM cohort").height
    assert described.incidence["incidence"].max() > 0


def test_gi_bleeding_by_drug(public_data, tmp_path):
    study = {
        "sets": {
            "nsaid": {"concepts": [1118084, 1124300]},
            "celecoxib": {"concepts": [1118084]},
            "bleed": {"concepts": [192671]},
        },
        "index": {"first_of": [{"set": "nsaid"}]},
        "periods": {"start": {"from": 0, "to": 0}},
        "features": {"celecoxib": {}},
        "outcomes": {"bleed": {"from": 1, "to": 365}},
    }
    build = sequela.build(public_data / "data/omop/gibleed", tmp_path / "build", study=study).path

    described = sequela.describe(build, tmp_path / "out", by="celecoxib__start")

    crude = """SELECT avg(bleed) FROM features JOIN outcomes USING (person_id)
        GROUP BY celecoxib__start ORDER BY celecoxib__start"""
    found = described.incidence.filter(day=365)["incidence"]
    np.testing.assert_allclose(found, sequela.query(build, crude).to_series(), atol=0.005)
