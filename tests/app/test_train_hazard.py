"""`--recipe hazard` from a table and from a build, through to scores, validation and recalibration."""

import json
import shutil

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

import sequela
from sequela.core.errors import InputError
from sequela.datasets.load import load_source
from sequela.datasets.timing import Timing, endings_of_outcome
from sequela.modeling.incidence import CENSORED, COMPETING, EVENT
from sequela.modeling.store import load_model
from sequela.options.source import SourceOptions
from support.extracts import Extract, day
from support.reports import text_of
from support.scoring import COUGH, PASC, STUDY, by_person, clinic

QUICK = {"recipe": "hazard", "trials": 1, "folds": 2, "threads": 1}
COLUMNS = {"label": "relapsed", "time": "days", "horizon": 100}


def cohort(rows=2_000, seed=0, rate=0.004):
    """Half are lost before day 100. `true_risk` is the chance of a relapse by then, before death."""
    random = np.random.default_rng(seed)
    marker = random.normal(size=rows)
    relapse, death = rate * np.exp(marker), 0.003
    days = [
        random.uniform(0, 200, rows),
        random.exponential(1 / relapse),
        random.exponential(1 / death, rows),
    ]
    ending = np.argmin(days, axis=0)
    table = {
        "person_id": np.arange(rows) + seed * 10**6,
        "age": random.integers(20, 90, rows),
        "marker": marker,
        "days": np.min(days, axis=0).round(1),
        "relapsed": ending == EVENT,
        "died": np.where(ending == COMPETING, "yes", "no"),
    }
    return pl.DataFrame(table), relapse / (relapse + death) * -np.expm1(-(relapse + death) * 100)


def written(table, folder):
    table.write_csv(folder / "table.csv")
    return folder / "table.csv"


@pytest.fixture(scope="module")
def on_table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hazard")
    return sequela.train(written(cohort()[0], folder), folder / "model", competing="died", **COLUMNS, **QUICK)


@pytest.fixture(scope="module")
def on_build(tmp_path_factory):
    """The data end on day 400, so that two in three windows are still open."""
    random, extract, folder = np.random.default_rng(0), Extract(), tmp_path_factory.mktemp("hazard")
    for person in range(1000, 2200):
        index = int(random.integers(120, 372))
        extract.person(person, covid=index, data_partner_id=str(7 + person % 2)).visit(person, index)
        if coughs := random.random() < 0.3:
            extract.event(person, COUGH, index + 3)
        if random.random() < (0.75 if coughs else 0.05):
            extract.event(person, PASC, index + int(random.integers(28, 196)))
    sequela.build(extract.write(folder / "cdm"), folder / "build", study=STUDY, as_of=day(400))
    return sequela.train(folder / "build", folder / "model", **QUICK)


def test_every_row_counts_and_the_follow_up_is_no_predictor(on_table):
    assert on_table.evaluation["overall"]["n"] == 2_000
    assert [predictor.name for predictor in load_model(on_table.path).predictors] == ["age", "marker"]


def test_the_figures_are_those_that_full_follow_up_would_give(on_table):
    truth, found = cohort()[1], on_table.evaluation
    flagged = pl.read_parquet(on_table.path / "private/out_of_fold.parquet")["flagged"].to_numpy()
    last, overall = found["over_time"]["windows"][-1], found["overall"]

    assert last["time"] == 100
    assert last["low"] < truth.mean() < last["high"]
    assert last["mean_risk"] == pytest.approx(last["observed"], abs=0.015)
    assert last["brier"] == pytest.approx(overall["brier"], abs=1e-4)
    assert overall["precision"] == pytest.approx(truth[flagged].mean(), abs=0.04)
    assert overall["sensitivity"] == pytest.approx(np.average(flagged, weights=truth), abs=0.04)
    assert abs(overall["calibration_intercept"]) < 0.1
    assert overall["intervals"]["concordance"][0] < overall["concordance"] < overall["auroc"]
    assert "confusion" not in overall
    assert found["sample_size"]["relapsed"]["persons"].startswith("~")
    assert "Aalen-Johansen" in text_of(on_table.report, "risk-over-time")


def test_a_table_is_scored_without_its_follow_up(on_table, tmp_path):
    table, truth = cohort(300, seed=1)
    source = written(table.select("person_id", "age", "marker"), tmp_path)

    scores = sequela.score(source, tmp_path / "out", model=on_table.path).scan().collect()

    assert np.abs(scores["risk"].to_numpy() - truth).mean() < 0.04
    assert scores["risk_by_window"].list.last().to_list() == pytest.approx(scores["risk"].to_list())
    assert scores["remaining_risk"].is_null().all()
    assert all(reasons[0].startswith("marker") for reasons in scores.filter(pl.col("risk") > 0.5)["reasons"])


@pytest.mark.slow
def test_validation_sees_a_higher_risk_and_recalibration_corrects_it(on_table, tmp_path):
    table, truth = cohort(3_000, seed=1, rate=0.009)
    source = written(table, tmp_path)

    before = sequela.validate(source, tmp_path / "validated", model=on_table.path).evaluation
    local = sequela.recalibrate(source, tmp_path / "local", model=on_table.path)

    assert before["overall"]["n"] == 3_000
    assert before["overall"]["calibration_intercept"] > 0.5
    assert before["over_time"]["windows"][-1]["observed"] == pytest.approx(truth.mean(), abs=0.025)
    for window in local.evaluation["over_time"]["windows"]:
        assert window["mean_risk"] == pytest.approx(window["observed"], abs=0.03)
    model = load_model(local.path)
    risks, over_time = model.predict(table)["relapsed"].risks, model.risks_over_time(table)
    assert risks.mean() == pytest.approx(truth.mean(), abs=0.025)
    np.testing.assert_allclose(over_time.by_window[:, -1], risks)
    np.testing.assert_allclose(over_time.remaining, risks)


@pytest.mark.slow
def test_a_few_censored_persons_are_not_counted_and_hide_nothing(tmp_path):
    table = cohort(1_500)[0].with_columns(person_id=pl.col("person_id") // 2)
    is_followed = pl.col("relapsed") | (pl.col("days") >= 100)
    table = pl.concat([table.filter(is_followed), table.filter(~is_followed).head(7)])

    trained = sequela.train(written(table, tmp_path), tmp_path / "model", strata="none", **COLUMNS, **QUICK)

    overall = trained.evaluation["overall"]
    assert "<" in trained.evaluation["over_time"]["censored"]
    assert "specificity" in overall["rounded"]
    assert None not in (overall["specificity"], overall["brier"], overall["calibration_intercept"])
    folds = pl.read_parquet(trained.path / "private/out_of_fold.parquet").group_by("person_id").n_unique()
    assert folds["fold"].max() == 1


def test_one_column_may_code_both_kinds_of_event(tmp_path):
    table = pl.DataFrame({"x": [1, 2, 3, 4, 5], "status": [0, 1, 2, 1, 1], "days": [3, 4, 5, 20, None]})
    options = SourceOptions(label="status", positive="1", negative="0")

    data = load_source(written(table, tmp_path), options, timing=Timing("DAYS", 10, "status=2"))

    assert data.times.endings.tolist() == [CENSORED, EVENT, COMPETING, CENSORED]
    assert data.labels["status"].to_list() == [None, 1, 0, 0]
    assert data.left_out.height == 1


@pytest.mark.parametrize(
    ("options", "change", "message"),
    [
        ({"recipe": "default"}, {}, "--time is for a model of the time to an event"),
        ({"time": None}, {}, "needs --time"),
        ({"horizon": None}, {}, "and --horizon"),
        ({"horizon": 0}, {}, "--horizon must be above 0"),
        ({"horizon": 500}, {}, "past all follow-up"),
        ({"horizon": 1}, {}, "too few events"),
        ({"time": "dayz"}, {}, "days"),
        ({"time": "relapsed"}, {}, "the same column"),
        ({"time": "died"}, {}, "--time needs numbers"),
        ({}, {"days": pl.col("days") - 5}, "a negative time"),
        ({"competing": "age"}, {}, "not plainly yes or no"),
        ({"competing": "died=maybe"}, {}, "never holds maybe"),
        ({"label": ["relapsed", "died"]}, {}, "takes one outcome"),
        ({"prevalence": 0.1}, {}, "needs a whole cohort"),
        ({"method": "cc"}, {}, "takes one outcome"),
    ],
)
def test_what_cannot_be_learned_is_refused(tmp_path, options, change, message):
    source = written(cohort(300)[0].with_columns(**change), tmp_path)

    with pytest.raises(InputError, match=message):
        sequela.train(source, tmp_path / "model", **QUICK | COLUMNS | options)
    assert not (tmp_path / "model").exists()


def test_a_build_follows_each_person_to_their_event_their_death_or_the_data_end(tmp_path):
    extract = Extract()
    for person, index in {1: 0, 2: 0, 3: 0, 4: 0, 5: 200, 6: 200, 7: 200, 8: 200, 9: 290, 10: -400}.items():
        extract.person(person, covid=index)
    extract.event(2, PASC, 28).death(2, 28).death(3, 50).death(4, 10)
    extract.event(6, PASC, 250).event(7, PASC, 210).death(8, 240)
    outcome = {"from": 28, "to": 195, "incident": True, "coded_since": str(day(-100))}
    study = STUDY | {"outcomes": {"pasc": outcome}}
    build = sequela.build(extract.write(tmp_path / "cdm"), tmp_path / "build", study=study, as_of=day(300))

    def follow_up(folder):
        data = load_source(folder, SourceOptions(), timing=Timing())
        endings = zip(data.times.times + 27, data.times.endings, strict=True)
        return dict(zip(data.keys["person_id"], endings, strict=True)), data.left_out[
            "null_reason"
        ].sort().to_list()

    assert follow_up(build.path) == (
        {
            1: (195, CENSORED),
            2: (28, EVENT),
            3: (50, COMPETING),
            5: (100, CENSORED),
            6: (50, EVENT),
            8: (40, COMPETING),
        },
        ["before_coded_since", "died_before_window", "not_followed", "not_incident"],
    )
    # Format 1 does not record how far an outcome was followed.
    older = shutil.copytree(build.path, tmp_path / "older")
    details = pl.read_parquet(build.path / "outcome_details.parquet")
    details.drop("followed_to").write_parquet(older / "outcome_details.parquet")
    assert follow_up(older) == follow_up(build.path)


def test_an_open_window_is_left_out_for_the_reason_that_the_build_gives_once_it_has_closed(tmp_path):
    extract = Extract().person(1, covid=200).person(2, covid=100).person(3, covid=200).event(3, PASC, 210)
    extract.person(4, covid=200, observed=(-400, 230)).person(5, covid=200).death(5, 210)
    outcome = {"from": 28, "to": 195, "incident": True, "coded_since": str(day(150)), "observed_through": 60}
    study, cdm = STUDY | {"outcomes": {"pasc": outcome}}, extract.write(tmp_path / "cdm")
    early, late = (sequela.build(cdm, tmp_path / str(n), study=study, as_of=day(n)) for n in (280, 400))

    while_open, once_closed = (
        dict(rows.select("person_id", "null_reason").collect().rows())
        for rows in (endings_of_outcome(early, "pasc"), late.scan("outcome_details"))
    )

    assert while_open == once_closed
    assert len(set(once_closed.values())) == 5


def test_an_event_after_the_end_of_observation_is_not_seen_where_the_study_says_so(tmp_path):
    extract = (
        Extract().person(1).person(2, observed=(-100, 60)).event(2, PASC, 90).person(3, observed=(-100, 9))
    )
    extract.person(4).person(5)
    study = STUDY | {"outcomes": {"pasc": {"from": 28, "to": 195, "censor": "observation_end"}}}
    build = sequela.build(extract.write(tmp_path / "cdm"), tmp_path / "build", study=study, as_of=day(300))

    data = load_source(build.path, SourceOptions(), timing=Timing())

    assert (data.times.times + 27).tolist() == [195, 60, 195, 195]
    assert data.labels["pasc"].to_list() == [0, None, 0, 0]
    assert data.left_out["null_reason"].to_list() == ["not_followed"]


@pytest.mark.parametrize(
    ("last_day", "options", "message"),
    [("end", {}, "one last day"), (195, {}, "past all follow-up"), (50, {"horizon": 30}, "are for tables")],
)
def test_a_build_that_cannot_give_times_is_refused(tmp_path, last_day, options, message):
    study = STUDY | {"outcomes": {"pasc": {"from": 28, "to": last_day}}}
    build = sequela.build(
        clinic(well=[1]).write(tmp_path / "cdm"), tmp_path / "build", study=study, as_of=day(90)
    )

    with pytest.raises(InputError, match=message):
        sequela.train(build.path, tmp_path / "model", **QUICK | options)


def test_recent_index_dates_count(on_build):
    assert on_build.evaluation["overall"]["n"] == 1_200
    exact = json.loads((on_build.path / "private/evaluation.json").read_text())
    assert [window["time"] for window in exact["over_time"]["windows"]] == [55, 83, 111, 139, 167, 195]


def test_scores_give_the_risk_that_remains(on_build, tmp_path):
    extract = clinic(coughing=[1, 2, 3], well=[4]).death(2, 60).event(3, PASC, 60)
    for person, index in ((5, 84), (6, -100), (7, 100)):
        extract.person(person, covid=index, data_partner_id="7").event(person, COUGH, index + 3)

    run = sequela.score(
        extract.write(tmp_path / "cdm"), tmp_path / "out", model=on_build.path, as_of=day(111)
    )

    scores = by_person(run, "status", "flagged", "risk", "remaining_risk", "risk_by_window")
    status, flagged, risk, remaining, by_window = scores[1]
    assert (status, flagged, risk) == ("scored", True, pytest.approx(0.75, abs=0.08))
    assert remaining == pytest.approx((risk - by_window[2]) / (1 - by_window[2]))
    assert scores[4][:3] == ("scored", False, pytest.approx(0.05, abs=0.04))
    assert scores[5][3] == pytest.approx(scores[5][2])
    assert {person: (scores[person][0], scores[person][3]) for person in (2, 3, 6, 7)} == {
        2: ("died", None),
        3: ("already_has_outcome", None),
        6: ("window_closed", 0),
        7: ("too_early", None),
    }
    assert scores[7][4] is None
    found = sequela.query(tmp_path / "out", "SELECT risk_by_window[3] FROM latest_scores WHERE person_id = 1")
    assert found.item() == by_window[2]


@pytest.mark.spark
def test_spark_gives_the_same_risks_over_time(spark, on_build, tmp_path):
    cdm = clinic(coughing=[1], well=[2]).person(3, covid=100, data_partner_id="7").write(tmp_path / "cdm")
    options, columns = {"model": on_build.path, "as_of": day(111)}, ["risk_by_window", "remaining_risk"]

    here = sequela.score(cdm, tmp_path / "out", **options).scan().collect()
    there = pl.DataFrame(sequela.score_frames(cdm, spark=spark, **options).toArrow())

    assert_frame_equal(there.sort("person_id")[columns], here[columns])


def test_evaluate_judges_a_late_score_by_the_risk_that_remained(on_build, tmp_path):
    extract = clinic(coughing=range(1, 5), well=range(5, 9)).event(1, PASC, 190)
    cdm = extract.write(tmp_path / "cdm")
    run = sequela.score(cdm, tmp_path / "out", model=on_build.path, as_of=day(170))

    results = sequela.evaluate(
        tmp_path / "out", sequela.build(cdm, tmp_path / "build", study=STUDY).path
    ).results

    remaining = np.mean(list(by_person(run, "remaining_risk").values()))
    assert results.filter(by="overall", metric="mean_risk")["value"].item() == pytest.approx(remaining)
