import json
import re

import numpy as np
import polars as pl
import pytest
from scipy.special import logit
from sklearn.metrics import f1_score, precision_score, roc_auc_score

import sequela
from sequela.cli import app
from sequela.cli.console import run
from sequela.concepts.study import Index, Study
from sequela.datasets.training import load_training_data
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.strata import Strata
from sequela.modeling.options import ModelOptions
from sequela.modeling.store import load_model
from sequela.modeling.training.run import make_plan
from sequela.options.train import TrainCommand
from sequela.reports.study_words import population
from support.known_risks import PAPER_ROWS, World
from support.reports import text_of

FIRST_ID = 2**53 + 1
QUICK = {"label": "pasc", "trials": 1, "folds": 2, "threads": 1}
MARKUP = "<b>cough</b> $x$"


@pytest.fixture(scope="module")
def world():
    return World(3, features=12)


def table(world, rows, seed):
    rng = np.random.default_rng(seed)
    return (
        world.sample(rows, seed)[0]
        .rename({"flag_0": MARKUP})
        .with_columns(
            person_id=pl.col("person_id") // 2 + FIRST_ID,
            sex=rng.choice(["female", "male"], rows),
            race=rng.choice(["white", "black", "asian"], rows, p=[0.7, 0.29, 0.01]),
            site=rng.choice(["mercy", "general", "county"], rows),
        )
    )


@pytest.fixture(scope="module")
def folder(world, tmp_path_factory):
    folder = tmp_path_factory.mktemp("train")
    training, later = table(world, 3_000, 1), table(world, 2_000, 2).with_columns(pl.col("person_id") + 1_400)
    training.write_csv(folder / "training.csv")
    # The persons who are in both are the same in both.
    is_in_both = pl.col("person_id").is_between(later["person_id"].min(), training["person_id"].max())
    pl.concat([training.filter(is_in_both), later.filter(~is_in_both)]).write_parquet(
        folder / "later.parquet"
    )
    return folder


@pytest.fixture(scope="module")
def trained(folder):
    options = QUICK | {"test": folder / "later.parquet", "note": "These data are synthetic."}
    return sequela.train(folder / "training.csv", folder / "model", **options)


def held_out(trained, name="out_of_fold"):
    return pl.read_parquet(trained.path / "private" / f"{name}.parquet")


def test_the_evaluation_is_that_of_the_held_out_predictions(trained):
    rows, evaluation = held_out(trained), json.loads((trained.path / "evaluation.json").read_bytes())
    middle = rows.filter(stratum="45-64")
    assert evaluation == trained.evaluation and rows.height == 3_000
    assert evaluation["overall"]["auroc"] == pytest.approx(
        roc_auc_score(rows["outcome"], rows["risk"]), abs=1e-6
    )
    assert evaluation["strata"]["45-64"]["f1"] == pytest.approx(
        f1_score(middle["outcome"], middle["flagged"]), abs=1e-6
    )
    assert rows.group_by("person_id").agg(pl.col("fold").n_unique())["fold"].max() == 1
    aurocs = {name: result["auroc"] for name, result in evaluation["overall"]["comparators"].items()}
    assert aurocs["null"] < aurocs["age_only"] < min(aurocs["logistic"], aurocs["pooled"])
    assert list(evaluation["subgroups"]) == ["sex", "race", "site"]


def test_the_test_data_are_scored_by_the_stored_model_without_known_persons(trained, folder):
    unseen = pl.read_parquet(folder / "later.parquet").filter(pl.col("person_id") >= FIRST_ID + 1_500)
    np.testing.assert_array_equal(
        held_out(trained, "test")["risk"], load_model(trained.path).predict(unseen)["pasc"].risks
    )
    assert trained.evaluation["test"]["overall"]["n"] == 1_800


def test_race_and_site_are_audited_and_are_no_predictors(trained):
    assert not {"race", "site", "person_id"} & {p.name for p in load_model(trained.path).predictors}


def test_what_may_be_shared_names_no_person_or_site_and_hides_small_counts(trained):
    for file in trained.path.iterdir():
        if file.is_file():
            text = re.sub(r"base64,[^\"]+", "", file.read_text())
            assert not re.search(rf"{str(FIRST_ID)[:12]}|mercy|county", text), file
    shared = trained.evaluation["strata"]
    private = json.loads((trained.path / "private" / "evaluation.json").read_bytes())["strata"]
    assert 0 < private["under 15"]["cases"] < 20 and private["under 15"]["auroc"]
    assert (shared["under 15"]["cases"], shared["under 15"]["auroc"], shared["under 15"]["f1"]) == (
        "<20",
        None,
        None,
    )
    # The children's count would follow from the total and the other strata.
    assert shared["15-44"]["cases"].startswith("~") and "confusion" not in shared["15-44"]
    assert int(shared["15-44"]["cases"][1:]) == pytest.approx(private["15-44"]["cases"], abs=20)
    counts = re.findall(r'"(?:n|cases|\w+_(?:positives|negatives))": (\d+)', json.dumps(trained.evaluation))
    assert counts and not any(0 < int(count) < 20 for count in counts)


def test_the_card_opens_with_what_was_found_and_says_what_it_counts(trained):
    summary, overall = text_of(trained.report, "summary"), trained.evaluation["overall"]
    assert "the risk of “pasc” for each row of a table" in summary
    # Each person has two rows here.
    assert f"trained on 3,000 rows. In {overall['cases']:,} (" in summary
    assert f"gives the case the higher risk {overall['auroc']:.0%} of the time" in summary
    assert f"{overall['precision']:.0%} of those flagged are cases" in summary


def test_the_report_is_a_model_card_in_one_file(trained):
    page, private = trained.report.read_text(), (trained.path / "private" / "report.html").read_text()
    for words in (
        "These data are synthetic.",
        "Age under 15: with under 20 cases",
        "Logistic regression",
        "Test data",
        "Site A",
    ):
        assert words in page
    assert "&lt;b&gt;cough" in page and MARKUP not in page + private
    assert not re.search(r'(src|href)="(?!data:|#)', page + private)
    assert "one person&#39;s risk" in private and "one person&#39;s risk" not in page


def test_the_command_gives_the_same_model_on_more_threads(trained, folder, tmp_path, capsys):
    options = [
        "--label",
        "pasc",
        "--trials",
        "1",
        "--folds",
        "2",
        "--threads",
        "2",
        "--person",
        str(FIRST_ID + 7),
    ]
    with pytest.raises(SystemExit) as stop:
        run(app, ["train", str(folder / "training.csv"), "--out", str(tmp_path / "m"), *options])
    printed = capsys.readouterr()
    assert stop.value.code == 0 and load_model(tmp_path / "m").model_id == trained.model_id
    assert f"{trained.evaluation['overall']['auroc']:.3f}" in printed.out
    assert "Predictors (13): age" in printed.err and str(FIRST_ID + 7) not in printed.err
    assert str(FIRST_ID + 7) in (tmp_path / "m" / "private" / "report.html").read_text()


def test_the_paper_recipe_by_site_at_a_stated_prevalence(folder, tmp_path):
    options = QUICK | {"recipe": "paper", "holdout": "site", "folds": 5, "prevalence": 0.05, "min_cell": 1}
    trained = sequela.train(folder / "training.csv", tmp_path / "m", **options)
    rows = held_out(trained).with_columns(pl.read_csv(folder / "training.csv")["site"])
    assert rows.n_unique(["site", "fold"]) == rows["fold"].n_unique() == 3
    weights = np.where(rows["outcome"], 1, np.exp(logit(rows["outcome"].mean()) - logit(0.05)))
    precision = precision_score(rows["outcome"], rows["flagged"], sample_weight=weights)
    assert trained.evaluation["overall"]["precision"] == pytest.approx(precision, abs=1e-6)
    assert np.average(rows["risk"], weights=weights) == pytest.approx(0.05, abs=0.01)
    assert "race" in [predictor.name for predictor in load_model(trained.path).predictors]
    page = trained.report.read_text()
    assert "a risk of 0.5 or more were flagged" in page and "found no pattern" in page


@pytest.mark.parametrize(("decimals", "folder_of_trees"), [(0, "boosters"), (4, "private")])
def test_the_paper_recipe_is_private_where_it_splits_at_a_few_persons_value(
    tmp_path, decimals, folder_of_trees
):
    level = np.random.default_rng(0).uniform(0, 6, 2_000).round(decimals)
    rows = pl.DataFrame({"level": level, "sick": (level > 3) ^ (np.arange(2_000) % 10 == 0)})

    sequela.train(rows, tmp_path / "m", label="sick", recipe="paper", trials=1, folds=2, threads=1)

    assert {file.parent.name for file in (tmp_path / "m").rglob("*.ubj")} == {folder_of_trees}


def test_a_test_id_is_the_same_person_only_if_the_rows_are_alike(world, tmp_path):
    def kept(test, **options):
        return len(
            load_training_data(TrainCommand(training, tmp_path, test=test, label=QUICK["label"], **options))[
                1
            ]
        )

    training, strangers = table(world, 600, 1), table(world, 800, 2)
    a_year_on = training.with_columns(pl.col("age") + 1, pl.col(QUICK["label"]).shuffle(0))
    same_and_new = pl.concat([a_year_on, strangers.filter(pl.col("person_id") > training["person_id"].max())])

    assert kept(strangers) == kept(same_and_new, shared_ids="other") == 800
    assert kept(same_and_new) == kept(strangers, shared_ids="same") == 200


@pytest.mark.slow
@pytest.mark.every_version
def test_prevalence_leaves_the_test_data_as_they_are_unless_they_are_a_sample_too(folder, tmp_path):
    def on_test(name, **options):
        options |= QUICK | {"prevalence": 0.03, "test": folder / "later.parquet", "min_cell": 1}
        trained = sequela.train(folder / "training.csv", tmp_path / name, **options)
        return trained.evaluation["test"]["overall"], held_out(trained, "test"), text_of(trained.report)

    found, rows, page = on_test("as_they_are")
    # The risks are for a population with far fewer cases than these rows have.
    assert found["calibration_intercept"] == pytest.approx(
        logit(rows["outcome"].mean()) - logit(0.03), abs=0.3
    )
    assert found["calibration_intercept"] > 1.5 and "at their own share of cases" in page
    assert found["precision"] == pytest.approx(precision_score(rows["outcome"], rows["flagged"]), abs=1e-6)

    found, _, page = on_test("a_sample", test_prevalence=0.03)
    assert found["calibration_intercept"] == pytest.approx(0, abs=0.3)
    assert "weighted to a prevalence of 3.0%" in page


def test_a_study_of_adults_gets_no_warning_about_children(world, tmp_path, caplog):
    table(world, 1_500, 2).filter(pl.col("age") >= 18).write_parquet(tmp_path / "adults.parquet")
    sequela.train(tmp_path / "adults.parquet", tmp_path / "model", **QUICK)
    assert "under 15" not in caplog.text


def test_a_stratum_that_borrows_its_threshold_claims_no_sensitivity(folder, tmp_path, caplog):
    trained = sequela.train(folder / "training.csv", tmp_path / "m", threshold="sensitivity:0.8", **QUICK)
    method = text_of(trained.report, "method")
    assert trained.evaluation["strata"]["under 15"]["model"] == "pooled"
    assert "Each stratum's threshold" not in method
    assert "too few cases or non-cases for that in under 15" in method
    assert "under 15 shared model" in text_of(trained.report, "performance")
    assert "borrows the pooled model and its threshold" in caplog.text


def test_the_results_are_typed_and_are_those_of_the_file(trained):
    stratum = trained.results.held_out.labels["pasc"].strata["45-64"]
    assert stratum.figures["auroc"].value == pytest.approx(trained.evaluation["strata"]["45-64"]["auroc"])
    assert stratum.cases.value == stratum.confusion.cases == trained.evaluation["strata"]["45-64"]["cases"]
    for leading in trained.evaluation["importance"].values():
        assert all(item["low"] < item["value"] < item["high"] for item in leading)


def test_sampled_controls_give_the_whole_datas_risks(world, folder, tmp_path):
    trained = sequela.train(folder / "training.csv", tmp_path / "m", controls_per_case=1, **QUICK)
    fresh = table(world, 10_000, 9)
    assert trained.evaluation["overall"]["n"] == 2 * trained.evaluation["overall"]["cases"]
    assert load_model(trained.path).predict(fresh)["pasc"].risks.mean() == pytest.approx(
        fresh["pasc"].mean(), abs=0.02
    )


def test_a_handful_of_rows_with_one_case_and_empty_strata_works_and_shows_nothing(tmp_path):
    pl.DataFrame({"age": [30, 31, 32, None, 70, 71], "pasc": [0, 0, 1, 0, 0, 0]}).write_csv(
        tmp_path / "t.csv"
    )
    trained = sequela.train(tmp_path / "t.csv", tmp_path / "m", label="pasc")
    assert (trained.evaluation["overall"]["n"], trained.evaluation["overall"]["auroc"]) == ("<20", None)
    assert "45-64: there was nobody like this in training" in trained.report.read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label": "never"}, "'never' has only one class: no row"),
        ({"recipe": "papr", "prevalence": 5}, "(?s)Did you mean 'paper'.*write 0.05"),
        ({"holdout": "site"}, "needs a column named site"),
        ({"test": "t.csv"}, "in the training data too"),
        ({"id": "risk"}, "scores have a column 'risk'"),
        ({"prevalence": 0.05, "min_cell": 50}, "With --prevalence, the model would give away"),
        ({"controls_per_case": 1, "min_cell": 50}, "With --controls-per-case, the model would give away"),
        ({"test_prevalence": 0.1}, "describes the data of --test"),
        ({"test": "t.csv", "test_prevalence": 5}, "write 0.05"),
        ({"use_race": True}, "--use-race has no effect"),
        ({"test": "t.csv", "id": "none"}, "the same rows as the training data"),
        ({"person": 999}, "--person is no person_id"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(options, message, world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    world.sample(100, 1)[0].with_columns(never=0, risk="person_id").write_csv("t.csv")
    with pytest.raises(sequela.InputError, match=message):
        sequela.train("t.csv", "m", **QUICK | options)
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]


@pytest.mark.slow
def test_a_build_is_read_row_for_row_and_reported_in_plain_names(tmp_path):
    sequela.synth(tmp_path / "extract", persons=1_500, seed=5, rows_per_person=60)
    build = sequela.build(tmp_path / "extract", tmp_path / "build")
    trained = sequela.train(build.path, tmp_path / "model", **QUICK)
    rows = held_out(trained).join(build.scan("outcomes").collect(), on=["person_id", "index_date"])
    assert rows.height == build.scan("outcomes").collect()["pasc"].count()
    assert rows["outcome"].to_list() == rows["pasc"].to_list()
    assert trained.evaluation["overall"]["auroc"] > 0.7
    assert (
        "Age at the index date" in trained.report.read_text()
        and "Already had the outcome" in trained.report.read_text()
    )
    assert "is the day of the first such record" in text_of(trained.report, "what-is-predicted")
    details = build.scan("outcome_details").filter(outcome="pasc").collect()
    counts = json.loads((trained.path / "private" / "evaluation.json").read_bytes())["follow_up"]["pasc"]
    assert counts["prior_cases_left_out"] == details.filter(null_reason="not_incident").height > 0
    known = details.filter(pl.col("null_reason").is_null())
    assert counts["prior_cases_kept"] == 0
    assert counts["deaths_in_window"] == known["died_in_window"].sum() > 0
    assert counts["non_cases_with_no_later_record"] == known["no_later_record"].sum() > 0
    assert "Died during follow-up" in text_of(trained.report, "participants")
    model = load_model(trained.path)
    assert model.study["name"] == "pasc" and not any(p.name.startswith("race_") for p in model.predictors)

    study = {"name": "shorter", "extends": "pasc", "periods": {"acute": {"from": 0, "to": 13}}}
    other = sequela.build(tmp_path / "extract", tmp_path / "other", study=study)
    with pytest.raises(sequela.InputError, match=r"periods\.acute\.to is 27"):
        sequela.train(build.path, tmp_path / "refused", test=other.path)


@pytest.mark.slow
def test_the_card_says_that_a_cohort_file_gave_the_index_dates_and_the_outcome(tmp_path):
    extract = sequela.synth(tmp_path / "extract", persons=500, seed=5, rows_per_person=30)
    outcomes = {"pasc": None, "given": {"column": "pasc_code_after_four_weeks"}}
    study = {"name": "listed", "extends": "pasc", "outcomes": outcomes}
    build = sequela.build(extract.path, tmp_path / "build", study=study, cohort=extract.l3c_cohort)
    trained = sequela.train(build.path, tmp_path / "model", **QUICK | {"label": "given"})
    assert "is the date that the file gives" in text_of(trained.report, "what-is-predicted")
    # Such an outcome has no window, so a count of 0 deaths in it would be false.
    assert "follow_up" not in trained.evaluation


@pytest.mark.parametrize(("noise", "is_doubted"), [(0.0, True), (2.0, False)])
def test_the_card_doubts_columns_that_give_the_outcome_away_together(tmp_path, caplog, noise, is_doubted):
    first, second, chance = np.random.default_rng(0).normal(size=(3, 600))
    table = pl.DataFrame({"first": first, "second": second, "stroke": first + second + noise * chance > 0})

    trained = sequela.train(table, tmp_path / "m", label="stroke", recipe="logistic", folds=2)

    assert ("too good to be true" in text_of(trained.report)) == is_doubted
    assert ("suspiciously well" in caplog.text) == is_doubted


@pytest.mark.slow
def test_at_the_papers_size_shuffled_labels_give_chance(tmp_path):
    World(104).sample(PAPER_ROWS, 104)[0].with_columns(pl.col("pasc").shuffle(1)).write_parquet(
        tmp_path / "t.parquet"
    )
    trained = sequela.train(tmp_path / "t.parquet", tmp_path / "m", label="pasc")
    low, high = trained.evaluation["overall"]["intervals"]["auroc"]
    print(trained.evaluation["overall"]["auroc"], low, high)
    assert low <= 0.5 <= high
    assert "not clearly better than chance" in trained.report.read_text()


def test_real_labs_from_a_spreadsheet(public_data, tmp_path):
    trained = sequela.train(public_data / "data/tables/einstein-labs.xlsx", tmp_path / "m", label="Label")
    assert "Patient ID" not in [predictor.name for predictor in load_model(trained.path).predictors]
    assert trained.evaluation["overall"]["auroc"] > 0.85


def test_a_text_that_one_person_repeats_reaches_no_shareable_file(tmp_path):
    rng = np.random.default_rng(0)
    persons = np.r_[np.zeros(150, int), np.arange(1, 151)]
    town = np.where(persons == 0, "lonelyhamlet", rng.choice(["north", "south"], 300))
    visits = {"person_id": persons, "town": town, "dose": rng.random(300), "sick": rng.integers(2, size=300)}
    pl.DataFrame(visits).write_csv(tmp_path / "visits.csv")
    model = sequela.train(tmp_path / "visits.csv", tmp_path / "model", label="sick", folds=2, trials=1)
    shareable = "".join(file.read_text("utf-8") for file in model.path.glob("*.*"))
    private_model = "".join(file.read_text("utf-8") for file in model.path.glob("private/ensembles.json"))
    assert '"north"' in shareable + private_model
    assert "lonelyhamlet" not in shareable + private_model


def test_sites_with_unlike_rates_do_not_push_the_baselines_below_chance(tmp_path):
    rng, site = np.random.default_rng(0), np.arange(1_500) % 3
    sick = rng.random(1_500) < np.array([0.05, 0.2, 0.5])[site]
    rows = pl.DataFrame({"age": rng.integers(20, 40, 1_500), "site": site, "pasc": sick})
    rows.write_csv(tmp_path / "t.csv")
    trained = sequela.train(tmp_path / "t.csv", tmp_path / "m", **QUICK | {"holdout": "site", "folds": 3})
    found = trained.evaluation["overall"]["comparators"]
    assert found["null"]["auroc"] == 0.5
    assert found["age_only"]["auroc"] == pytest.approx(0.5, abs=0.06)


def test_the_outer_folds_do_not_make_age_predict_coin_tosses():
    def auroc_of_each_stratums_rate(seed):
        rng = np.random.default_rng(seed)
        ages, y = pl.DataFrame({"age": rng.integers(90, size=300)}), rng.permutation(300) < 36
        dataset = Dataset(ages, pl.DataFrame({"y": y.astype(int)}), ages, np.arange(300), strata=Strata())
        band, risks = dataset.stratum_codes(), np.zeros(300)
        for train, test in make_plan(dataset, ModelOptions(seed=seed)).splits():
            risks[test] = (np.bincount(band[train], y[train]) / np.bincount(band[train]))[band[test]]
        return roc_auc_score(y, risks)

    assert np.mean([auroc_of_each_stratums_rate(seed) for seed in range(60)]) < 0.52


def test_the_card_gives_each_index_rules_conditions():
    rules = [{"set": "covid"}, {"set": "covid_test", "result": "positive", "visit_within": 7}]
    study = Study.model_construct(index=Index.model_validate({"first_of": rules}))
    assert "“covid”, or of “covid test” with a result of positive and a visit within 7 days." in population(
        study, "study"
    )
    assert "cohort file" not in population(study, "study")
    assert "listed in a cohort file" in population(study, "cohort_file") and "covid" not in population(
        study, "cohort_file"
    )
