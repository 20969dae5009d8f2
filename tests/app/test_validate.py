import json
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

import sequela
from sequela.cli import app
from sequela.cli.console import run
from sequela.modeling.store import load_model
from sequela.scoring.reference import load_reference
from sequela.scoring.training_persons import training_persons
from support.reports import assert_self_contained, text_of

FORMAT_1 = Path(__file__).parents[1] / "modeling" / "example_model"
QUICK = {"trials": 1, "folds": 2, "threads": 1}


def patients(rows, seed, *, first_id=1, shift=0.0, smokers=0.2):
    """`shift` is added to everyone's true log-odds."""
    rng = np.random.default_rng(seed)
    age, lab, smokes = rng.integers(45, 90, rows), rng.normal(0, 1, rows), rng.random(rows) < smokers
    margin = (age - 65) / 15 + lab + smokes - 1.5 + shift
    return pl.DataFrame(
        {
            "person_id": np.arange(rows) + first_id,
            "age": age,
            "sex": rng.choice(["female", "male"], rows),
            "lab": lab.round(2),
            "smoker": np.where(smokes, "yes", "no"),
            "stroke": (rng.random(rows) < expit(margin)).astype(int),
            "fall": (rng.random(rows) < expit(margin - 2 * lab)).astype(int),
        }
    )


def saved(frame, folder, name="site.csv"):
    frame.write_csv(folder / name)
    return folder / name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sites")
    saved(patients(2_000, 1), folder, "home.csv")
    # The other site numbers its persons from 1 too.
    saved(patients(2_000, 2, shift=1.0, smokers=0.6), folder, "away.csv")
    return folder


@pytest.fixture(scope="module")
def trained(folder):
    options = QUICK | {"label": "stroke", "ignore": "fall", "threshold": "sensitivity:0.8"}
    return sequela.train(folder / "home.csv", folder / "model", **options)


@pytest.fixture(scope="module")
def validated(folder, trained):
    return sequela.validate(folder / "away.csv", folder / "validation", model=trained.path)


@pytest.fixture(scope="module")
def local(folder, trained):
    return sequela.recalibrate(folder / "away.csv", folder / "local", model=trained.path)


def test_the_card_answers_a_reviewer_and_names_the_commands(trained):
    found, text = trained.evaluation, text_of(trained.report)
    size, moved = found["sample_size"]["stroke"], found["refits"]["stroke"]
    assert size["is_enough"] and f"{size['needed']:,}" in text
    assert 0 < moved["lower_half"]["mean_change"] < moved["all"]["change_95"] < 0.3
    assert found["over_folds"]["auroc"]["mean"] == pytest.approx(found["overall"]["auroc"], abs=0.01)
    (gaps,) = found["subgroup_differences"]["sex"].values()
    assert gaps["intervals"]["false_positive_rate"][0] < 0 < gaps["intervals"]["false_positive_rate"][1]
    leading = {one["name"]: one for one in found["importance"]["65 and over"]}
    assert (leading["lab"]["direction"], leading["smoker"]["category"]) == ("raises", "yes")
    assert "sequela validate" in text and "sequela recalibrate" in text


def test_the_figures_are_those_of_the_scores_under_trains_keys(folder, trained, validated, tmp_path):
    scores = sequela.score(folder / "away.csv", tmp_path / "scores", model=trained.path).scan().collect()
    rows = scores.join(pl.read_csv(folder / "away.csv"), on="person_id")
    found = json.loads((validated.path / "evaluation.json").read_bytes())
    assert found == validated.evaluation and found["model_id"] == trained.model_id
    assert found["overall"]["auroc"] == pytest.approx(roc_auc_score(rows["stroke"], rows["risk"]), abs=1e-6)
    assert found["overall"]["confusion"]["true_positives"] == rows.filter("flagged", stroke=1).height
    assert found["overall"]["calibration_intercept"] == pytest.approx(1, abs=0.25)
    assert set(trained.evaluation) - set(found) == {"over_folds", "sample_size", "refits"}
    assert set(found["strata"]["45-64"]) == set(trained.evaluation["strata"]["45-64"])
    assert "risks are too low" in text_of(validated.report) and "can correct" in text_of(validated.report)
    assert_self_contained(validated.report)


def test_the_predictor_that_differs_comes_first(validated):
    first, *others = validated.evaluation["populations"]["predictors"]
    assert (first["name"], first["cut"]) == ("smoker", "no")
    assert (first["training"], first["here"]) == pytest.approx((0.8, 0.4), abs=0.03)
    assert first["smd"] < -0.7 and all(abs(other["smd"]) < 0.15 for other in others)
    assert "very different from those in training in: smoker" in text_of(validated.report)


def test_a_hidden_count_at_a_small_site_does_not_pass_for_a_difference(tmp_path):
    def with_rare_flag(rows, seed, name):
        rare = (pl.int_range(pl.len()) % 50 == 0).cast(pl.Int8)
        return saved(patients(rows, seed, first_id=seed * 10_000).with_columns(rare=rare), tmp_path, name)

    home, away = with_rare_flag(2_000, 1, "home.csv"), with_rare_flag(60, 2, "away.csv")
    model = sequela.train(home, tmp_path / "model", label="stroke", recipe="logistic", folds=2).path

    found = sequela.validate(away, tmp_path / "out", model=model).evaluation["populations"]["predictors"]

    assert [one["smd"] for one in found if one["name"] == "rare"] == [0]


def test_ids_that_only_collide_are_kept(validated):
    assert validated.evaluation["populations"]["training_persons"] == "other_persons"
    assert validated.evaluation["overall"]["n"] == 2_000


def test_ids_that_both_sites_gave_out_in_the_same_order_only_collide(tmp_path):
    def by_outcome(seed, name):
        rows = patients(1_000, seed).sort("stroke", "age").with_columns(person_id=np.arange(1_000))
        return saved(rows, tmp_path, name)

    home, away = by_outcome(1, "home.csv"), by_outcome(2, "away.csv")
    model = sequela.train(home, tmp_path / "model", label="stroke", recipe="logistic", folds=2).path
    assert sequela.validate(away, tmp_path / "out", model=model).evaluation["overall"]["n"] == 1_000
    with pytest.raises(sequela.InputError, match="Every person"):
        sequela.validate(home, tmp_path / "again", model=model)


def test_without_ids_the_training_table_is_still_refused_and_its_spelling_of_a_case_holds(tmp_path):
    def without_ids(seed, name):
        return saved(patients(600, seed).drop("person_id"), tmp_path, name)

    home, away = without_ids(1, "home.csv"), without_ids(2, "away.csv")
    options = {"label": "stroke", "positive": "0", "recipe": "logistic", "folds": 2}
    model = sequela.train(home, tmp_path / "model", **options).path
    found = sequela.validate(away, tmp_path / "out", model=model).evaluation
    assert found["populations"]["training_persons"] == "unknown" and found["overall"]["auroc"] > 0.7
    with pytest.raises(sequela.InputError, match="Every person"):
        sequela.validate(home, tmp_path / "again", model=model)


def test_more_blanks_do_not_pass_for_other_values(trained, tmp_path):
    rows = patients(2_000, 9).with_columns(lab=pl.when(pl.col("person_id") % 3 == 0).then("lab"))
    found = sequela.validate(saved(rows, tmp_path), tmp_path / "out", model=trained.path).evaluation
    of_lab = {
        one["measure"]: one["smd"] for one in found["populations"]["predictors"] if one["name"] == "lab"
    }
    assert of_lab["blank"] > 1 and abs(of_lab["rate"]) < 0.15
    assert found["populations"]["gone_blank"] == ["lab"]


def test_persons_of_training_are_left_out_though_their_values_have_moved(trained, tmp_path):
    rng = np.random.default_rng(0)
    later = patients(2_000, 1).head(600)
    later = later.with_columns(pl.col("age") + 3, lab=rng.normal(0, 1, 600), stroke=rng.integers(2, size=600))
    both = pl.concat([later, patients(400, 3, first_id=5_000)])
    source = saved(both.with_columns(pl.col("person_id").cast(pl.String).str.zfill(6)), tmp_path)
    found = sequela.validate(source, tmp_path / "out", model=trained.path).evaluation
    assert (found["overall"]["n"], found["populations"]["training_persons"]) == (400, "same_persons")


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda rows: patients(2_000, 1), {}, "Every person of .* trained the model"),
        (lambda rows: rows, {"shared_ids": "same"}, "Every person of .* trained the model"),
        (lambda rows: rows.with_columns(stroke=pl.col("person_id") < 6), {}, "too few events"),
        (lambda rows: rows.with_columns(stroke=0), {}, "too few events"),
        (lambda rows: rows.drop("stroke"), {}, "has no column stroke"),
        (lambda rows: rows.drop("lab"), {}, "lacks columns that the model needs: lab"),
        (lambda rows: rows, {"cohort": "cohort.csv"}, "--cohort does not apply to this source, a table"),
        (lambda rows: rows, {"label": ["stroke", "fall"]}, "one column for each of stroke"),
    ],
)
@pytest.mark.parametrize("command", ["validate", "recalibrate"])
def test_a_source_that_cannot_judge_the_model_is_refused(
    trained, tmp_path, command, change, options, message
):
    source = saved(change(patients(500, 4)), tmp_path)
    with pytest.raises(sequela.InputError, match=message):
        getattr(sequela, command)(source, tmp_path / "out", model=trained.path, **options)
    assert [entry.name for entry in tmp_path.iterdir()] == ["site.csv"]


def test_recalibration_needs_more_cases_than_validation_and_spares_the_parent(trained, tmp_path):
    source = saved(patients(500, 4).with_columns(stroke=pl.col("person_id") <= 15), tmp_path)
    with pytest.raises(sequela.InputError, match="too few to recalibrate"):
        sequela.recalibrate(source, tmp_path / "out", model=trained.path)
    with pytest.raises(sequela.InputError, match="only read"):
        sequela.recalibrate(source, trained.path, model=trained.path, overwrite=True)
    found = sequela.validate(source, tmp_path / "out", model=trained.path).evaluation
    assert (found["overall"]["cases"], found["overall"]["auroc"]) == ("<20", None)


def test_other_spellings_give_the_same_figures(folder, trained, validated, tmp_path, capsys):
    rows = pl.read_csv(folder / "away.csv").with_columns(
        pl.col("smoker").replace({"yes": "TRUE", "no": "FALSE"}),
        pl.col("stroke").replace_strict({1: "bad", 0: "good"}),
    )
    source = saved(rows.rename({"stroke": "Result", "lab": "LAB"}), tmp_path)
    arguments = ["--model", trained.path, "--out", tmp_path / "out", "--label", "result", "--positive", "bad"]
    with pytest.raises(SystemExit) as stopped:
        run(app, ["validate", str(source), *map(str, arguments)])
    assert stopped.value.code == 0 and "calibration_intercept" in capsys.readouterr().out
    assert json.loads((tmp_path / "out" / "evaluation.json").read_bytes()) == validated.evaluation


def test_a_shared_model_says_what_it_cannot_know_and_new_values_are_named(trained, tmp_path):
    shutil.copytree(trained.path, tmp_path / "shared", ignore=shutil.ignore_patterns("private"))
    source = saved(patients(600, 5).with_columns(pl.col("smoker").replace("yes", "daily")), tmp_path)
    validated = sequela.validate(source, tmp_path / "out", model=tmp_path / "shared")
    populations = validated.evaluation["populations"]
    assert (populations["training_persons"], populations["new_values"]) == ("unknown", ["smoker"])
    assert "could not be left out" in text_of(validated.report)


def test_recalibration_corrects_the_risks_of_fresh_persons(trained, local):
    change, fresh = local.evaluation["recalibration"]["stroke"], patients(20_000, 6, shift=1.0, smokers=0.6)
    assert change["before"]["calibration_intercept"] > 0.7
    assert abs(local.evaluation["overall"]["calibration_intercept"]) < 0.05
    parent, model = load_model(trained.path), load_model(local.path)
    assert model.parent_id == local.evaluation["parent_id"] == parent.model_id != model.model_id
    before, after = (one.predict(fresh)["stroke"] for one in (parent, model))
    assert (
        abs(after.risks.mean() - fresh["stroke"].mean())
        < 0.02
        < 0.1
        < after.risks.mean() - before.risks.mean()
    )
    assert after.flags[fresh["stroke"].to_numpy() == 1].mean() == pytest.approx(0.8, abs=0.05)
    assert local.evaluation["strata"]["45-64"]["threshold"] == pytest.approx(
        model.thresholds("stroke")[2], abs=1e-6
    )


def test_a_rows_own_outcome_does_not_reach_its_held_out_risk(folder, trained, local, tmp_path):
    rows = pl.read_parquet(local.path / "private" / "out_of_fold.parquet")
    stored = load_model(local.path).predict(pl.read_csv(folder / "away.csv"))["stroke"].risks
    # Each fold was moved by an update of its own, and none by the stored one.
    gaps = rows.with_columns(gap=rows["risk"] - stored).group_by("fold").agg(pl.col("gap").mean())["gap"]
    assert gaps.round(5).n_unique() == 5 and gaps.abs().max() < 0.03


def test_the_new_model_takes_over_a_scores_folder(folder, trained, local, tmp_path):
    def night(model, as_of):
        scores = sequela.score(folder / "away.csv", tmp_path, model=model, as_of=as_of, reasons="all")
        return scores.scan().collect().sort("person_id"), scores.record

    (first, _), (second, record) = night(trained.path, "2024-01-01"), night(local.path, "2024-01-02")
    assert second["newly_flagged"].equals(second["flagged"] & ~first["flagged"])
    assert second["reasons"].equals(first["reasons"])
    assert not record.drift
    (flag_rate,) = load_reference(load_model(local.path)).expected.filter(measure="flag_rate")["count"]
    assert flag_rate == second["flagged"].sum()


@pytest.mark.parametrize("has_private", [True, False])
def test_a_recalibrated_model_drifts_from_its_own_site_and_not_from_training(
    folder, trained, local, tmp_path, has_private
):
    def alarms(model, table):
        run = sequela.score(folder / f"{table}.csv", tmp_path / f"{model.name}-{table}", model=model)
        return {alarm["name"] for alarm in run.record.drift}

    ignore = shutil.ignore_patterns(*([] if has_private else ["private"]))
    model = shutil.copytree(local.path, tmp_path / "local", ignore=ignore)
    assert "smoker" in alarms(trained.path, "away")
    assert not alarms(model, "away")
    assert "smoker" in alarms(model, "home")
    assert "recalibrated on" in (tmp_path / "local-home" / "report.html").read_text()


def test_the_new_model_knows_both_sites_persons(folder, trained, local, tmp_path):
    for name in ("home.csv", "away.csv"):
        with pytest.raises(sequela.InputError, match="trained the model"):
            sequela.validate(folder / name, tmp_path / "out", model=local.path)
    third = saved(patients(1_500, 7, first_id=9_001, shift=1.0), tmp_path)
    again = sequela.recalibrate(third, tmp_path / "again", model=local.path, threshold=0.3)
    assert again.evaluation["recalibration"]["stroke"]["extent"] == "none"
    fresh = patients(50, 8)
    before, after = (load_model(one.path).predict(fresh)["stroke"] for one in (local, again))
    assert np.array_equal(before.risks, after.risks) and np.array_equal(after.flags, after.risks >= 0.3)
    assert training_persons(load_model(again.path))["id"].n_unique() == 3_500


def test_a_model_of_format_1_is_validated_and_recalibrated(tmp_path):
    rng, model = np.random.default_rng(0), load_model(FORMAT_1)
    rows = pl.read_csv(FORMAT_1 / "expected.csv").sample(1_500, with_replacement=True, seed=0)
    risks = model.predict(rows)["pasc"].risks
    rows = rows.with_columns(person_id=np.arange(1_500), pasc=rng.random(1_500) < np.minimum(2 * risks, 1))
    local = sequela.recalibrate(saved(rows, tmp_path), tmp_path / "local", model=FORMAT_1)
    assert local.evaluation["recalibration"]["pasc"]["before"]["auroc"] == pytest.approx(
        roc_auc_score(rows["pasc"], risks), abs=1e-6
    )
    scores = sequela.score(tmp_path / "site.csv", tmp_path / "scores", model=local.path).scan().collect()
    assert scores["risk"].mean() == pytest.approx(rows["pasc"].mean(), abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("method", [{}, {"method": "cc", "base": "logistic", "decode": "set"}])
def test_each_of_several_labels_is_judged_and_recalibrated(folder, tmp_path, method):
    options = {"folds": 2, "threads": 1, "label": ["stroke", "fall"]} | (method or {"trials": 1})
    trained = sequela.train(folder / "home.csv", tmp_path / "model", **options)
    validated = sequela.validate(folder / "away.csv", tmp_path / "validation", model=trained.path)
    local = sequela.recalibrate(folder / "away.csv", tmp_path / "local", model=trained.path)
    rows = pl.read_csv(folder / "away.csv")
    for label, prediction in load_model(local.path).predict(rows).items():
        assert validated.evaluation["by_label"][label]["calibration_intercept"] > 0.7
        assert abs(local.evaluation["by_label"][label]["calibration_intercept"]) < 0.05
        assert prediction.risks.mean() == pytest.approx(rows[label].mean(), abs=0.005)


@pytest.mark.slow
def test_an_extract_is_built_with_the_models_study_and_another_studys_build_is_refused(tmp_path):
    for name, seed in (("home", 1), ("away", 2)):
        sequela.synth(tmp_path / name, persons=2_000, seed=seed)
        sequela.build(tmp_path / name, tmp_path / f"{name}-build")
    model = sequela.train(tmp_path / "home-build", tmp_path / "model", **QUICK).path
    of_extract = sequela.validate(tmp_path / "away", tmp_path / "of-extract", model=model).evaluation
    assert (
        of_extract == sequela.validate(tmp_path / "away-build", tmp_path / "of-build", model=model).evaluation
    )
    assert of_extract["populations"]["training_persons"] in ("other_persons", "none_shared")

    local = sequela.recalibrate(tmp_path / "away", tmp_path / "local", model=model)
    assert sequela.score(tmp_path / "away", tmp_path / "scores", model=local.path).record.published
    with pytest.raises(sequela.InputError, match="Every person"):
        sequela.validate(tmp_path / "home", tmp_path / "out", model=model)
    sequela.build(tmp_path / "away", tmp_path / "other-build", study="sequelae")
    with pytest.raises(sequela.InputError, match="another study"):
        sequela.validate(tmp_path / "other-build", tmp_path / "out", model=model)


@pytest.mark.slow
def test_later_visits_in_framingham_are_known_and_renumbered_strangers_are_not(public_data, tmp_path):
    visits = pl.read_csv(public_data / "data" / "tables" / "framingham.csv.gz", infer_schema_length=None)
    visits = visits.select("RANDID", "PERIOD", "SEX", "AGE", "SYSBP", "TOTCHOL", "CURSMOKE", "CVD")
    first, is_home = visits.filter(PERIOD=1).drop("PERIOD"), pl.col("RANDID") % 2 == 0
    options = QUICK | {"label": "CVD", "id": "RANDID"}
    model = sequela.train(saved(first.filter(is_home), tmp_path, "home.csv"), tmp_path / "model", **options)

    twelve_years_on = visits.filter(PERIOD=3)
    found = sequela.validate(saved(twelve_years_on, tmp_path), tmp_path / "later", model=model.path)
    assert found.evaluation["overall"]["n"] == twelve_years_on.filter(~is_home).height

    strangers = first.filter(~is_home).head(2_000).with_columns(first.filter(is_home)["RANDID"].head(2_000))
    found = sequela.validate(saved(strangers, tmp_path), tmp_path / "strangers", model=model.path)
    assert found.evaluation["overall"]["n"] == 2_000 and found.evaluation["overall"]["auroc"] > 0.68
