"""Training, experiments and scoring on a study with every concept as a predictor."""

import json
import shutil

import numpy as np
import polars as pl
import pytest

import sequela
from sequela.api.sources import load_dataset
from sequela.concepts.race import TESTS_BY_RACE
from sequela.core.errors import InputError, QualityGateError
from sequela.datasets import covariates
from sequela.etl import pipeline
from sequela.modeling.store import load_model
from sequela.scoring import source
from support.extracts import COVID, Extract, day
from support.scoring import COUGH, PASC

RARE, FIRST_NOISE, TIRED = 987654321, 5_000_000, 4_000_001
OF_COUGH = f"concept_{COUGH}__acute"
STUDY = {
    "name": "every-concept",
    "sets": {"covid": {"concepts": [COVID]}, "pasc": {"concepts": [PASC]}, "tired": {"concepts": [TIRED]}},
    "index": {"first_of": [{"set": "covid"}]},
    "periods": {"history": {"from": -364, "to": -1}, "acute": {"from": 0, "to": 27}},
    "covariates": {"tables": ["condition_occurrence", "drug_exposure"]},
    "outcomes": {"pasc": {"from": 28, "to": 60}, "tired": {"from": 28, "to": 60}},
}
QUICK = {"folds": 2, "threads": 1}


def write_extract(folder, persons, seed):
    """A cough leads to both outcomes. So does a concept that only 15 persons have; 30 others are noise."""
    random, extract = np.random.default_rng(seed), Extract()
    for number, person in enumerate(persons):
        index = int(random.integers(150))
        extract.person(person, covid=index).visit(person, index + 65)
        for noise in np.flatnonzero(random.random(30) < 0.15).tolist():
            extract.event(person, FIRST_NOISE + noise, index - 10, table="drug_exposure")
        if is_rare := number < 15:
            extract.event(person, RARE, index + 1)
        if coughs := not is_rare and random.random() < 0.3:
            extract.event(person, COUGH, index + 3)
        for outcome, risk in ((PASC, 0.8), (TIRED, 0.4)):
            if is_rare or random.random() < (risk if coughs else 0.05):
                extract.event(person, outcome, index + 40)
    extract.add("manifest", run_date=day(215)).write(folder)
    names = {COUGH: "Cough <b>", RARE: "Rarest disease"}
    concept = pl.DataFrame({"concept_id": list(names), "concept_name": list(names.values())})
    concept.with_columns(
        domain_id=pl.lit("Condition"), vocabulary_id=pl.lit("SNOMED"), concept_code="concept_name"
    ).write_parquet(folder / "concept.parquet")
    return folder


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("covariates")
    sequela.build(write_extract(folder / "cdm", range(1, 701), 0), folder / "build", study=STUDY)
    sequela.build(write_extract(folder / "cdm2", range(1001, 1301), 1), folder / "other", study=STUDY)
    sequela.train(folder / "build", folder / "model", label="pasc", test=folder / "other", trials=1, **QUICK)
    return folder


def scores_of(source, out, model, **options):
    scores = sequela.score(source, out, model=model, reasons="all", **options).scan().collect()
    return scores.sort("label", "person_id")


def names_rare_concept(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and "private" not in file.parts]
    return any(word in file.read_bytes() for file in files for word in (str(RARE).encode(), b"Rarest"))


def test_the_card_names_the_concept_that_matters_and_no_file_names_a_rare_one(home):
    evaluation = json.loads((home / "model" / "evaluation.json").read_bytes())
    card = (home / "model" / "report.html").read_text()

    assert evaluation["overall"]["auroc"] > 0.75
    assert evaluation["test"]["overall"]["auroc"] > 0.7
    assert "Cough &lt;b&gt; (days 0 to 27)" in card
    assert "among the 32 that 20 or more persons have" in card
    assert not names_rare_concept(home / "model")


def test_a_rare_concept_is_used_where_the_model_will_not_be_shared(home, tmp_path):
    sequela.train(home / "build", tmp_path / "model", label="pasc", recipe="logistic", min_cell=1, **QUICK)

    assert names_rare_concept(tmp_path / "model")


def test_every_source_gives_the_same_risks(home, tmp_path, monkeypatch):
    model, data = load_model(home / "model"), load_dataset(home / "other", label="pasc")
    expected = model.predict(data.features)["pasc"].risks
    flags = model.with_covariate_flags(data.features).cast(pl.Float64)
    data.keys.hstack(flags).write_csv(tmp_path / "dense.csv")
    studies, run_build = [], pipeline.run_build
    monkeypatch.setattr(pipeline, "run_build", lambda *given: studies.append(given[1]) or run_build(*given))
    monkeypatch.setattr(source, "_BATCH_ROWS", (70, 70))
    monkeypatch.setattr(covariates, "_CELLS_AT_ONCE", 200)

    for number, path in enumerate([home / "cdm2", home / "other", tmp_path / "dense.csv"]):
        scores = scores_of(path, tmp_path / str(number), model.path)
        np.testing.assert_allclose(scores["risk"], expected, rtol=1e-6)
        assert set(scores.filter(flags[OF_COUGH] == 1)["reasons"].list.first()) == {
            "Cough <b> (days 0 to 27)"
        }
    assert set(studies[0].covariates.concepts) == {covariate.concept_id for covariate in model.covariates}


def test_an_extract_without_a_table_that_only_covariates_read_fails_the_gate(home, tmp_path):
    shutil.copytree(home / "cdm2", tmp_path / "cdm", ignore=shutil.ignore_patterns("drug_exposure.*"))

    with pytest.raises(QualityGateError, match="drug_exposure"):
        sequela.score(tmp_path / "cdm", tmp_path / "scores", model=home / "model")


@pytest.mark.slow
def test_a_model_that_ignores_covariates_computes_none(home, tmp_path):
    trained = sequela.train(
        home / "build", tmp_path / "model", label="pasc", ignore="concept_*", trials=1, **QUICK
    )

    assert not load_model(trained.path).covariates
    assert scores_of(home / "cdm2", tmp_path / "scores", trained.path)["risk"].count() == 300


@pytest.mark.spark
def test_spark_gives_the_same_scores(spark, home, tmp_path):
    expected = scores_of(home / "cdm2", tmp_path / "local", home / "model")

    assert scores_of(home / "cdm2", tmp_path / "spark", home / "model", spark=spark).equals(expected)
    frame = pl.DataFrame(sequela.score_frames(home / "cdm2", model=home / "model", spark=spark).toArrow())
    assert frame.sort("person_id")["risk"].equals(expected["risk"])


@pytest.mark.slow
def test_another_site_validates_the_model(home, tmp_path):
    tested = json.loads((home / "model" / "evaluation.json").read_bytes())["test"]["overall"]

    found = sequela.validate(home / "cdm2", tmp_path / "out", model=home / "model")

    assert found.evaluation["overall"]["auroc"] == pytest.approx(tested["auroc"])
    moved = sequela.recalibrate(home / "other", tmp_path / "moved", model=home / "model")
    assert load_model(moved.path).covariates == load_model(home / "model").covariates


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"label": "pasc", "recipe": "logistic", "controls_per_case": 1, "features": "concept_*"},
        {"label": "pasc", "recipe": "paper", "trials": 1},
        {"label": "pasc", "recipe": "hazard", "trials": 1},
        {"trials": 1},
        {"trials": 1, "resample": "mlsmote-ranking"},
        {"method": "cc", "base": "logistic"},
    ],
    ids=str,
)
def test_other_kinds_of_model_train_and_score(home, tmp_path, options):
    trained = sequela.train(home / "build", tmp_path / "model", **options, **QUICK)

    scores = scores_of(home / "other", tmp_path / "scores", trained.path).filter(label="pasc")

    data = load_dataset(home / "other", label="pasc", use_race=True)
    expected = load_model(trained.path).predict(data.features)["pasc"].risks
    np.testing.assert_allclose(scores["risk"], expected, rtol=1e-6)
    # The paper's penalties allow no split on so few rows.
    assert options.get("recipe") == "paper" or np.corrcoef(expected, data.y())[0, 1] > 0.5
    assert not names_rare_concept(trained.path)


def test_features_and_ignore_name_covariates(home):
    def read(**options):
        features = load_dataset(home / "build", label="pasc", **options).features
        return features.columns[:-1], set(features[:, -1].explode().drop_nulls())

    assert read(features=["age", f"concept_{COUGH}__*"]) == (["age"], {OF_COUGH})
    assert read(features="*__acute", ignore=f"concept_{RARE}_*,{OF_COUGH}") == (
        [],
        {f"concept_{COVID}__acute"},
    )
    assert not load_dataset(home / "build", ignore="concept_*").has_covariates
    with pytest.raises(InputError, match="is a covariate"):
        read(strata=f"{OF_COUGH}:1")


@pytest.mark.slow
def test_compare_and_backtest_use_them(home, tmp_path):
    common = {"label": "pasc", "threads": 1}
    compared = sequela.compare(
        home / "build", tmp_path / "compare", methods="logistic", select="none,relief", profile=True, **common
    )
    assert compared.results.filter(method="logistic", metric="auroc")["value"].min() > 0.7

    for recipe in ("logistic", "xgboost"):
        found = sequela.backtest(home / "build", tmp_path / recipe, recipe=recipe, **common)
        sizes = pl.read_parquet(found.path / "shap.parquet")
        assert found.summary["auroc"].drop_nulls().tail(1).item() > 0.65
        assert sizes.sort("mean_abs_shap")["predictor"][-1] == OF_COUGH
    assert not names_rare_concept(tmp_path)


@pytest.mark.parametrize("limit", ["MAX_CELLS", "MAX_COVARIATES"])
def test_a_build_past_a_limit_is_refused(home, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(covariates, limit, 10)

    with pytest.raises(InputError, match="and a model takes 10"):
        sequela.train(home / "build", tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_test_set_needs_the_covariates_too(home, tmp_path):
    study = {key: value for key, value in STUDY.items() if key != "covariates"} | {"features": {"covid": {}}}
    sequela.build(home / "cdm2", tmp_path / "plain", study=study)

    for test in (tmp_path / "plain", home / "cdm2" / "person.parquet"):
        with pytest.raises(InputError, match="has no covariates, which training has"):
            sequela.train(home / "build", tmp_path / "model", label="pasc", test=test)


BLACK, OF_DOMAIN, OF_NAME, GROUPS, RESPIRATORY, WHEEZE, NEWER = 8516, 71, 72, 73, 81, 82, 83
WITH_ANCESTORS = STUDY | {"covariates": {"ancestors": True}, "outcomes": {"pasc": {"from": 28, "to": 60}}}
LOGISTIC = {"recipe": "logistic", **QUICK}


def extract_where(concepts, hierarchy, persons=range(1, 301)):
    """A third have `concepts`, and most of those the outcome. `hierarchy` has ancestors and descendants."""
    extract = Extract().add("manifest", run_date=day(70))
    for person in persons:
        extract.person(person).visit(person, 65).event(person, FIRST_NOISE + person % 2, -5)
        for concept in concepts if person % 3 == 0 else ():
            extract.event(person, concept, 2, table="observation")
        if (person % 3 == 0) != (person % 11 == 0):
            extract.event(person, PASC, 40)
    for ancestor, descendant in hierarchy:
        extract.add("concept_ancestor", ancestor_concept_id=ancestor, descendant_concept_id=descendant)
    return extract


def test_covariates_that_record_race_are_predictors_only_if_asked_for(tmp_path):
    extract = extract_where([BLACK, OF_DOMAIN, OF_NAME], [(GROUPS, OF_DOMAIN)])
    extract.add("concept", concept_id=OF_DOMAIN, concept_name="A people", domain_id="Race")
    extract.add("concept", concept_id=OF_NAME, concept_name="Ethnic category", domain_id="Observation")
    extract.add("concept", concept_id=FIRST_NOISE, concept_name="Trace of racemic acid", domain_id="Drug")
    build = sequela.build(extract.write(tmp_path / "cdm"), tmp_path / "build", study=WITH_ANCESTORS).path

    def concepts(**options):
        names = load_dataset(build, **options).features[:, -1].explode().drop_nulls()
        return {int(name.split("_")[1]) for name in names}

    assert concepts() == {COVID, FIRST_NOISE, FIRST_NOISE + 1}
    assert concepts(use_race=True) - concepts() == {BLACK, OF_DOMAIN, OF_NAME, GROUPS}
    named = sequela.train(build, tmp_path / "model", features=f"concept_{OF_NAME}__acute", **LOGISTIC)
    assert "Race is among them." in named.report.read_text()


def test_a_feature_or_a_cohort_column_of_race_is_no_predictor(tmp_path):
    ids = pl.int_range(1, 301, eager=True)
    cohort = pl.select(person_id=ids, index_date=day(0), is_black=ids % 2, white_cells=ids % 7)
    study = {key: value for key, value in WITH_ANCESTORS.items() if key != "covariates"} | {
        "sets": STUDY["sets"] | {"group_b": {"concepts": [BLACK]}, "gfr": {"concepts": list(TESTS_BY_RACE)}},
        "features": {"group_b": {}, "gfr": {}},
        "cohort_columns": ["is_black", "white_cells"],
    }
    cdm = extract_where([BLACK], []).write(tmp_path / "cdm")

    data = load_dataset(sequela.build(cdm, tmp_path / "build", study=study, cohort=cohort).path)

    assert data.features.columns == [
        "age",
        "sex_female",
        "sex_male",
        "white_cells",
        "gfr__history",
        "gfr__acute",
    ]


@pytest.fixture(scope="module")
def of_ancestors(tmp_path_factory):
    """A model of one covariate, which nobody has as such. Its vocabulary knows a wheeze, which nobody has."""
    folder = tmp_path_factory.mktemp("ancestors")
    cdm = extract_where([COUGH], [(RESPIRATORY, COUGH), (RESPIRATORY, WHEEZE)]).write(folder / "cdm")
    sequela.build(cdm, folder / "build", study=WITH_ANCESTORS)
    sequela.train(folder / "build", folder / "model", features=f"concept_{RESPIRATORY}__acute", **LOGISTIC)
    return folder


@pytest.mark.parametrize(
    ("concept", "hierarchy", "counts"),
    [
        (COUGH, [], True),
        (WHEEZE, [(GROUPS, WHEEZE)], True),
        (NEWER, [(RESPIRATORY, NEWER)], False),
    ],
)
def test_a_model_brings_its_own_hierarchy(of_ancestors, tmp_path, concept, hierarchy, counts):
    cdm = extract_where([concept], hierarchy, range(1001, 1061)).write(tmp_path / "cdm")
    model = load_model(of_ancestors / "model")

    scores = scores_of(cdm, tmp_path / "scores", model.path)

    flags = pl.DataFrame({model.predictors[0].name: (scores["person_id"] % 3 == 0) & counts})
    np.testing.assert_allclose(scores["risk"], model.predict(flags)["pasc"].risks, rtol=1e-6)
    assert scores["risk"].n_unique() == 1 + counts


def test_a_build_is_refused_only_if_its_vocabulary_changes_a_covariate(of_ancestors, tmp_path):
    def built(name, hierarchy):
        cdm = extract_where([COUGH], hierarchy, range(1001, 1091)).write(tmp_path / f"{name}-cdm")
        return sequela.build(cdm, tmp_path / name, study=WITH_ANCESTORS).path

    newer, moved = built("newer", [(RESPIRATORY, COUGH), (RESPIRATORY, NEWER)]), built("moved", [(9, COUGH)])

    assert scores_of(newer, tmp_path / "scores", of_ancestors / "model")["risk"].n_unique() == 2
    for command in (sequela.score, sequela.validate):
        with pytest.raises(InputError, match=f"other concepts under {RESPIRATORY}"):
            command(moved, tmp_path / "out", model=of_ancestors / "model")
    with pytest.raises(InputError, match=f"other concepts under {RESPIRATORY}"):
        sequela.train(of_ancestors / "build", tmp_path / "out", test=moved)


def test_the_hierarchy_is_part_of_the_model(of_ancestors, tmp_path):
    cdm = extract_where([WHEEZE], [], range(1001, 1301)).write(tmp_path / "cdm")

    moved = sequela.recalibrate(cdm, tmp_path / "model", model=of_ancestors / "model")

    assert moved.evaluation["overall"]["auroc"] > 0.8
    file = load_model(moved.path).hierarchy
    assert set(pl.read_parquet(file).rows()) == {(RESPIRATORY, COUGH), (RESPIRATORY, WHEEZE)}
    file.unlink()
    with pytest.raises(InputError, match=r"hierarchy\.parquet is missing"):
        load_model(moved.path)


def test_gi_bleeding_from_every_condition_and_drug(public_data, tmp_path):
    cdm = public_data / "data" / "omop" / "gibleed"
    study = {
        "name": "gi-bleed",
        "sets": {"nsaid": {"concepts": [1118084, 1124300]}, "bleed": {"concepts": [192671]}},
        "index": {"first_of": [{"set": "nsaid"}]},
        "eligibility": {"washout": {"observed_before": 365}},
        "periods": {"before": {"to": 0}},
        "covariates": {"tables": ["condition_occurrence", "drug_exposure"]},
        "outcomes": {"bleed": {"from": 1, "to": 365}},
    }

    build = sequela.build(cdm, tmp_path / "build", study=study)
    model = sequela.train(build.path, tmp_path / "model")
    scores = sequela.score(cdm, tmp_path / "scores", model=model.path).scan().collect()

    labels, auroc = build.scan("outcomes").collect()["bleed"], model.evaluation["overall"]["auroc"]
    print(f"{labels.count()} persons, {labels.sum()} cases, AUROC {auroc:.3f}")
    assert auroc >= 0.65
    assert len(scores) == len(labels)
    assert scores["risk"].mean() == pytest.approx(labels.mean(), abs=0.02)
