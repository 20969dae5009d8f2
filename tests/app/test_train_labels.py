"""`train` with several labels, and `score` with the result."""

import json

import numpy as np
import polars as pl
import pytest
from sklearn.metrics import roc_auc_score

import sequela
from sequela import InputError
from sequela.modeling.multilabel.decode import Belief, decode
from sequela.modeling.store import load_model
from support.labels import planted
from support.reports import assert_self_contained, text_of

LABELS = ["has_cough", "has_<b>rash", "has_rare", "has_never"]


def patients(rows=400, seed=0):
    X, y = planted(rows, labels=2, features=3, seed=seed)
    return pl.DataFrame(
        {
            "person_id": np.arange(rows) // 2 + 1000 * seed,
            "crp": X[:, 0] + X[:, 2] * 0.6,
            "ward": np.where(X[:, 1] > 0.5, "east", "west"),
            "pulse": pl.Series(X[:, 2]).scatter(range(0, rows, 9), None),
            LABELS[0]: pl.Series(y[:, 0]).scatter(range(30), None),
            LABELS[1]: y[:, 1],
            LABELS[2]: (np.arange(rows) % 57 == 40).astype(int),
            LABELS[3]: 0,
        }
    )


def train(folder, table, **options):
    table.write_csv(folder / "patients.csv")
    options = {"label": "has_*", "folds": 2, "threads": 1} | options
    return sequela.train(folder / "patients.csv", folder / "model", **options)


def scores(trained, source, out):
    sequela.score(source, out=out, model=trained.path)
    return pl.read_parquet(out / "scores" / "**" / "*.parquet")


@pytest.fixture(scope="module")
def joint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("joint")
    patients(300, seed=1).write_csv(folder / "later.csv")
    options = {"method": "PS", "base": "logistic", "param": ["min_count=3"], "resample": "mlsmote-union"}
    return train(folder, patients(), test=folder / "later.csv", **options)


@pytest.mark.slow
@pytest.mark.every_version
def test_a_joint_method_is_judged_on_complete_rows_beside_the_null_model(joint):
    found = joint.evaluation
    assert found == json.loads((joint.path / "evaluation.json").read_text())
    assert (found["overall"]["n"], found["constant_labels"]) == (370, ["has_never"])
    assert found["by_label"]["has_cough"]["auroc"] > 0.8 < found["test"]["by_label"]["has_cough"]["auroc"]
    assert found["baselines"]["null"]["macro_auroc"] == 0.5
    assert found["baselines"]["null"]["lead"]["intervals"]["macro_auroc"][0] > 0
    assert [found["importance"][label][0]["name"] for label in LABELS[:2]] == ["crp", "ward"]
    assert list(found["stability"]) == ["mlsmote-ranking", "mlsmote-union", "mlsmote-intersection"]
    # No synthetic row is ever tested.
    assert pl.read_parquet(joint.path / "private" / "out_of_fold.parquet").height == 370 * 4


@pytest.mark.slow
@pytest.mark.every_version
def test_a_rare_label_s_count_and_figures_stay_private(joint):
    shared = joint.evaluation
    private = json.loads((joint.path / "private" / "evaluation.json").read_text())
    assert (shared["by_label"]["has_rare"]["cases"], private["by_label"]["has_rare"]["cases"]) == ("<20", 7)
    assert shared["by_label"]["has_rare"]["auroc"] is shared["overall"]["micro_recall"] is None
    # Predicting nothing errs once for each case, so its Hamming score would count them.
    assert shared["baselines"]["commonest_set"]["hamming_score"] is None
    assert private["overall"]["micro_recall"] > 0
    outside = {path.name for path in joint.path.iterdir() if path.is_file()}
    assert {name.rpartition(".")[2] for name in outside} == {"json", "html"}


@pytest.mark.slow
@pytest.mark.every_version
def test_the_reports_stand_alone_and_keep_names_as_text(joint):
    for page in (joint.report, joint.path / "private" / "report.html"):
        assert_self_contained(page)
        assert "has_<b>rash" in text_of(page) and "<b>rash" not in page.read_text()
    for words in (
        "Stability under resampling",
        "Who was left out",
        "Same risk for everyone",
        "SCUMBLE",
        "cannot be taken at face value",
    ):
        assert words in text_of(joint.report)


@pytest.mark.slow
@pytest.mark.every_version
def test_scoring_gives_the_risks_that_the_test_data_got(joint, tmp_path):
    found = scores(joint, joint.path.parent / "later.csv", tmp_path)
    tested = pl.read_parquet(joint.path / "private" / "test.parquet")
    for label in LABELS:
        ours, theirs = found.filter(label=label), tested.filter(label=label)
        np.testing.assert_allclose(ours["risk"].sort(), theirs["risk"].sort(), atol=1e-6)
        assert ours["flagged"].sum() == theirs["flagged"].sum()
    reasons = found.filter(label=LABELS[1], flagged=True)["reasons"].list.first()
    assert reasons.mode().item() == "ward: east"


@pytest.mark.slow
@pytest.mark.every_version
def test_by_default_each_label_gets_the_stratified_model_on_its_own_rows(tmp_path):
    table = patients().with_columns(age=pl.int_range(400) % 80)
    trained = train(tmp_path, table, trials=1, decode="jaccard", strata="age:40")
    found = trained.evaluation
    assert (found["method"], found["base"], list(found["strata"])) == (
        "br",
        "stratified",
        ["under 40", "40 and over"],
    )
    private = json.loads((trained.path / "private" / "evaluation.json").read_text())
    assert [private["by_label"][label]["n"] for label in LABELS[:2]] == [370, 400]
    # The 30 rows with no value are those of 15 persons.
    assert [found["by_label"][label]["n"] for label in LABELS[:2]] == ["~400", 400]
    assert found["by_label"]["has_cough"]["auroc"] > 0.8 and "strata_only" in found["baselines"]
    predicted = load_model(trained.path).predict(table).values()
    risks, flags = (np.column_stack([label[part] for label in predicted]) for part in (0, 1))
    assert risks[:, 3].max() < 1e-6
    np.testing.assert_array_equal(flags, decode(Belief(risks), "jaccard"))


def test_the_card_of_several_labels_has_participants_calibration_and_fairness(tmp_path):
    table = (
        patients(1_200).fill_null(0).with_columns(sex=pl.Series(["female", "female", "male", "male"] * 300))
    )
    trained = train(tmp_path, table, label=LABELS[:2], trials=1)
    rows = pl.read_parquet(trained.path / "private" / "out_of_fold.parquet").filter(label="has_cough")
    women = rows.filter(table["sex"] == "female")
    found = trained.evaluation["by_label"]["has_cough"]["subgroups"]["sex"]["female"]
    assert found["auroc"] == pytest.approx(roc_auc_score(women["outcome"], women["risk"]), abs=1e-6)
    assert "Sex: female 600 (50.0%)" in text_of(trained.report, "participants")
    assert "Persons ~600" in text_of(trained.report, "participants")
    assert "Observed share of cases" in text_of(trained.report, "performance")
    assert f"{found['auroc']:.2f} (female)" in text_of(trained.report, "fairness")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("study", "options"),
    [("sequelae", {"trials": 1}), ("chronic", {"method": "elppjd-sb", "base": "logistic", "decode": "set"})],
)
def test_a_build_folder_is_trained_on_and_scored(study, options, tmp_path):
    sequela.synth(tmp_path / "extract", persons=1_500, rows_per_person=60)
    sequela.build(tmp_path / "extract", out=tmp_path / "build", study=study)
    trained = sequela.train(tmp_path / "build", tmp_path / "model", folds=2, **options)
    found = scores(trained, tmp_path / "build", tmp_path / "scores")
    assert set(found["label"]) == set(trained.evaluation["labels"]) and len(trained.evaluation["labels"]) > 5
    assert found.filter(status="scored")["risk"].is_between(0, 1).all() and found["risk"].n_unique() > 100


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "rackel"}, "Did you mean 'rakel'"),
        ({"decode": "best"}, "--decode has no choice"),
        ({"resample": "smote"}, "mlsmote-ranking"),
        ({"method": "auto", "base": "forest"}, "own base learners"),
        ({"method": "cc", "base": "stratified"}, "for br alone"),
        ({"method": "cc", "trials": 3}, "--trials"),
        ({"method": "rakel", "param": ["k=2,3"]}, "one value"),
        ({"method": "rakel", "param": ["rakel.k=0"]}, "at least 1"),
        ({"method": "lc", "param": ["forest.max_depth=-1"]}, "Check --param"),
        ({"decode": "set", "threshold": 0.3}, "no effect"),
        ({"prevalence": 0.1}, "one label"),
        ({"person": 3}, "--person takes one label"),
        ({"test": "later.csv", "test_prevalence": 0.1, "method": "cc"}, "--test-prevalence takes one label"),
        (
            {"label": "has_cough", "method": "br", "controls_per_case": 9},
            "--controls-per-case takes one label",
        ),
        ({"label": "has_cough", "resample": "mlsmote-union"}, "would add no row"),
        ({"label": "has_never", "method": "br"}, "nothing to learn"),
    ],
)
def test_a_request_that_cannot_work_is_refused_and_writes_nothing(options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        train(tmp_path, patients(), **options)
    assert not (tmp_path / "model").exists()


def test_a_label_in_many_rows_of_one_person_is_not_counted_in_what_is_shared(tmp_path):
    person = np.maximum(np.arange(600), 86)
    table = patients(600).with_columns(person_id=person, has_rare=(person == 86).astype(int)).fill_null(0)
    trained = train(tmp_path, table, method="br", base="logistic")
    assert "has_rare 87 14.5%" in " ".join(text_of(trained.path / "private" / "report.html").split())
    assert "14.5%" not in text_of(trained.path / "report.html")
    assert json.loads((trained.path / "reference.json").read_text())["min_rows"] == 120
