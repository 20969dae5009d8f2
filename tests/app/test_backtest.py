from datetime import date

import numpy as np
import polars as pl
import pytest
from sklearn.metrics import accuracy_score, precision_score, recall_score, roc_auc_score
from xgboost import DMatrix, XGBClassifier

import sequela
from sequela import InputError
from sequela.cli import app
from sequela.cli.console import run
from sequela.modeling.store import load_model
from support.builds import study
from support.experiments import symptoms, value_of
from support.extracts import INDEX, Extract
from support.reports import assert_self_contained, text_of

MONTH = pl.col("day").dt.month()


def backtest(tmp_path, table, **options):
    table.write_csv(tmp_path / "table.csv")
    options = {"label": "sick", "threads": 1, "overwrite": True} | options
    return sequela.backtest(tmp_path / "table.csv", tmp_path / "out", **options)


@pytest.fixture(scope="module")
def table():
    blank = (MONTH == 1) & (pl.int_range(1500) % 2 == 0)
    return symptoms(1500).with_columns(noise=pl.when(~blank).then("noise")).drop("cough")


@pytest.fixture(scope="module")
def out(table, tmp_path_factory):
    folder = tmp_path_factory.mktemp("backtest")
    table.write_csv(folder / "table.csv")
    options = ["--label", "sick", "--date", "day", "--waterfall", "2020-03", "--recipe", "xgboost"]
    with pytest.raises(SystemExit, match="0"):
        run(app, ["backtest", str(folder / "table.csv"), "--out", str(folder / "out"), *options])
    return folder / "out"


@pytest.mark.parametrize(("strategy", "first"), [("monthly", 2), ("accumulated", 1)])
def test_merged_rows_give_what_xgboost_gives_on_every_row(table, out, strategy, first):
    predictors = ["fever", "noise", "tired"]
    train, test = table.filter(MONTH.is_between(first, 2)), table.filter(MONTH == 3)
    model = XGBClassifier(n_jobs=1).fit(train[predictors].to_numpy(), train["sick"])
    risks = model.predict_proba(test[predictors].to_numpy())[:, 1]
    results = pl.read_parquet(out / "results.parquet").filter(strategy=strategy, month="2020-03")
    assert results.columns[:6] == ["strategy", "month", "metric", "value", "n_train", "n_test"]
    assert results.select("n_train", "n_test").row(0) == (train.height, 500)
    assert value_of(results, metric="auroc") == pytest.approx(roc_auc_score(test["sick"], risks))
    for metric, score in {
        "accuracy": accuracy_score,
        "precision": precision_score,
        "recall": recall_score,
    }.items():
        assert value_of(results, metric=metric) == pytest.approx(score(test["sick"], risks >= 0.5))
    assert value_of(results, metric="null_accuracy") == pytest.approx(1 - test["sick"].mean())

    shap = model.get_booster().predict(DMatrix(test[predictors].to_numpy()), pred_contribs=True)
    found = pl.read_parquet(out / "shap.parquet").filter(strategy=strategy, month="2020-03")
    assert found["mean_abs_shap"].to_numpy() == pytest.approx(np.abs(shap).mean(axis=0)[:-1], abs=1e-3)


@pytest.mark.parametrize("options", [{}, {"recipe": "paper", "trials": 1, "threshold": "sensitivity:0.9"}])
def test_a_month_is_judged_by_the_very_model_that_train_ships(tmp_path, options):
    table = symptoms(1500, months=2).with_columns(age=pl.int_range(1500) * 7 % 90)
    results = backtest(tmp_path, table, strategy="monthly", seed=3, **options).results
    table.filter(MONTH == 1).write_csv(tmp_path / "january.csv")
    sequela.train(tmp_path / "january.csv", tmp_path / "model", label="sick", folds=2, seed=3, **options)
    february = table.filter(MONTH == 2)
    risks, flags, _ = load_model(tmp_path / "model").predict(february.drop("day", "sick"))["sick"]
    assert value_of(results, metric="mean_risk") == pytest.approx(risks.mean())
    assert value_of(results, metric="auroc") == pytest.approx(roc_auc_score(february["sick"], risks))
    assert value_of(results, metric="recall") == pytest.approx(recall_score(february["sick"], flags))


def test_months_that_do_not_differ_show_no_drift_and_a_rare_outcome_is_flagged(tmp_path):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(8000, 6))
    sick = rng.random(8000) < 1 / (1 + np.exp(3.2 - x[:, 0]))
    table = pl.DataFrame(x).with_columns(symptoms(8000, months=2)["day"], sick=sick)
    results = backtest(tmp_path, table, strategy="monthly").results
    assert value_of(results, metric="calibration_slope") == pytest.approx(1, abs=0.2)
    assert value_of(results, metric="recall") > 0.2
    share = results.filter(metric="prevalence").row(0, named=True)
    assert share["low"] < share["value"] < share["high"]


def test_missingness_is_counted_by_month(out):
    noise = pl.read_parquet(out / "missingness.parquet").filter(predictor="noise")
    assert noise.select("month", "rows", "blank").rows() == [
        ("2020-01", 500, 250),
        ("2020-02", 500, 0),
        ("2020-03", 500, 0),
    ]


def test_individuals_appear_only_under_private(out):
    assert "2020-03" in text_of(out / "private/waterfalls.html")
    assert "2020-02" not in text_of(out / "private/waterfalls.html")
    assert "One row" not in (out / "report.html").read_text()
    for page in ("report.html", "private/waterfalls.html"):
        assert_self_contained(out / page)


def test_empty_and_one_class_months_are_reported(tmp_path):
    table = symptoms(1200, months=6).filter(MONTH != 3).with_columns(sick=pl.col("sick") * (MONTH != 5))
    result = backtest(tmp_path, table, strategy="monthly")
    assert result.summary.select("month", "note", pl.col("auroc").is_null()).rows() == [
        ("2020-02", "", False),
        ("2020-03", "no rows to test", True),
        ("2020-04", "no rows to train on", True),
        ("2020-05", "one class in the test month", True),
        ("2020-06", "one class in training", False),
    ]
    assert "No rows to test: 2020-03. No rows to train on: 2020-04." in text_of(result.report)


def test_smote_changes_the_training_months_only(table, out, tmp_path):
    plain = pl.read_parquet(out / "results.parquet").filter(strategy="monthly", month="2020-03")
    fewer = table.filter((pl.col("sick") == 0) | (MONTH == 3) | (pl.int_range(1500) < 400))
    smote = backtest(tmp_path, fewer, resample="smote", strategy="monthly").results.filter(month="2020-03")
    assert smote["n_test"][0] == 500
    assert value_of(smote, metric="prevalence") == value_of(plain, metric="prevalence")
    # The training month is 15% cases, and 41% once resampled.
    assert value_of(smote, metric="mean_risk") > 0.35


def test_a_gap_holds_recent_months_back_and_rows_without_a_date_are_left_out(table, tmp_path):
    undated = pl.concat([table, table[:50].with_columns(day=pl.lit(None, pl.Date))])
    summary = backtest(tmp_path, undated, gap=14, strategy="accumulated").summary
    assert summary.select("n_train", "n_test", "note").rows() == [
        (0, 500, "no labels known yet"),
        (500, 500, ""),
    ]


def test_the_report_hides_a_month_of_few_persons_however_many_rows_they_have(tmp_path):
    person = pl.when(MONTH == 3).then(pl.int_range(1200) % 7).otherwise(pl.int_range(1200) + 10)
    result = backtest(tmp_path, symptoms(1200).with_columns(person_id=person), strategy="monthly")
    february, march = (f"{area:.2f} (" for area in result.summary["auroc"])
    before, _, after = text_of(result.report).rpartition("2020-03 2020-02")
    assert february in before
    assert march not in after
    assert "<20 persons hidden, to protect a few persons" in after


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({}, {"strategy": "monthy"}, "Did you mean 'monthly'"),
        ({}, {"resample": "mlsmote-union"}, "--resample .* is unknown"),
        ({}, {"label": ["sick", "tired"]}, "takes one label"),
        ({}, {"recipe": "xgbost"}, "Did you mean 'xgboost'"),
        ({}, {"recipe": "default", "resample": "smote"}, "--resample is for --recipe xgboost"),
        ({}, {"recipe": "xgboost", "strata": "noise:1"}, "--strata is for train's recipes"),
        ({}, {"recipe": "xgboost", "trials": 2}, "--trials is for train's recipes"),
        ({}, {"recipe": "xgboost", "threshold": "f1"}, "learns no threshold"),
        ({}, {"threshold": 0}, "--threshold 0 is not"),
        ({}, {"gap": 14, "waterfall": "2020-02"}, "Choose from 2020-03 to 2020-03"),
        ({}, {"use_race": True}, "--use-race has no effect"),
        ({}, {"gap": 400}, "No month has both"),
        ({}, {"gap": -1}, "--gap must be"),
        ({}, {"waterfall": "2021-01"}, "Choose from 2020-02 to 2020-03"),
        ({"day": date(2020, 1, 1)}, {}, "the dates span 1"),
        ({"discharged": date(2020, 5, 1)}, {}, "--date"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(tmp_path, change, options, message):
    with pytest.raises(InputError, match=message):
        backtest(tmp_path, symptoms(90).with_columns(**change), **options)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_an_outcome_with_no_known_horizon_is_refused(tmp_path):
    extract = Extract().person(1).event(1, 0, on=400).write(tmp_path / "extract")
    pl.DataFrame({"person_id": [1], "index_date": [INDEX], "flag": [1]}).write_csv(tmp_path / "cohort.csv")
    outcomes = {"pasc": {"from": 28, "to": "end"}, "given": {"column": "flag"}}
    example = study(index=None, outcomes=outcomes)
    sequela.build(extract, study=example, cohort=tmp_path / "cohort.csv", out=tmp_path / "build")
    for label, message in {"pasc": "runs to the data end", "given": "with --gap"}.items():
        with pytest.raises(InputError, match=message):
            sequela.backtest(tmp_path / "build", tmp_path / "out", label=label)


@pytest.mark.slow
def test_a_build_trains_only_on_months_whose_outcome_window_had_closed(tmp_path):
    sequela.synth(tmp_path / "extract", persons=3000, rows_per_person=60)
    sequela.build(tmp_path / "extract", study="pasc", out=tmp_path / "build")
    summary = sequela.backtest(tmp_path / "build", tmp_path / "out", strategy="accumulated").summary
    index_dates = pl.read_parquet(tmp_path / "build/outcomes.parquet").drop_nulls("pasc")["index_date"]
    closed = index_dates.dt.month_end().dt.offset_by("195d")
    expected = [(closed < date.fromisoformat(f"{month}-01")).sum() for month in summary["month"]]
    assert summary["n_train"].to_list() == expected
    assert expected[0] == 0 < expected[-1]


@pytest.mark.slow
def test_the_srag_notifications_show_a_field_coming_into_use(public_data, tmp_path):
    result = sequela.backtest(public_data / "data/tables/srag-symptoms.csv", tmp_path / "out", label="COVID")
    assert (
        result.summary.filter(pl.col("month").is_between(pl.lit("2020-02"), pl.lit("2021-11"))).height == 44
    )
    assert result.summary.filter(month="2020-01")["auroc"].to_list() == [None, None]
    assert 0.6 < result.summary.filter(pl.col("month") > "2020-08")["auroc"].mean() < 0.75
    smell = pl.read_parquet(result.path / "missingness.parquet").filter(predictor="PERD_OLFT")
    blank = dict(smell.select("month", pl.col("blank") / pl.col("rows")).rows())
    assert (blank["2020-04"], blank["2020-09"]) == pytest.approx((0.91, 0.26), abs=0.005)


@pytest.mark.slow
def test_all_the_israeli_tests_are_backtested(public_data, tmp_path):
    source = public_data / "data/tables/israel-tested.csv.gz"
    labels = {"label": "corona_result", "positive": "positive", "negative": "negative"}
    summary = sequela.backtest(source, tmp_path / "out", **labels).summary
    last = summary.filter(strategy="accumulated").row(-1, named=True)
    assert (last["month"], last["n_train"] + last["n_test"]) == ("2020-11", 2_480_403 + 220_975)
    assert summary["auroc"].min() > 0.6
    assert summary["recall"].min() > 0.3


def test_the_report_says_not_to_share_the_files_beside_it(out):
    assert "Do not share the other files" in (out / "report.html").read_text(encoding="utf-8")
