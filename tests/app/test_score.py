import shutil
from datetime import date, timedelta

import polars as pl
import pytest

import sequela
from sequela.modeling.store import load_model
from sequela.scoring import source as score_source
from sequela.scoring.reference import load_reference
from support.extracts import day
from support.scoring import COUGH, PASC, by_person, clinic, population, snapshot, trained


@pytest.fixture
def home(tmp_path_factory):
    return trained(tmp_path_factory)


@pytest.fixture
def score(home, tmp_path):
    def run(source, **options):
        source = source.write(tmp_path / "cdm") if hasattr(source, "write") else source
        return sequela.score(source, tmp_path / "out", **{"model": home / "model"} | options)

    return run


def test_risks_are_the_same_from_every_source_and_in_any_batches(home, tmp_path, monkeypatch):
    def risks(source, name):
        return by_person(sequela.score(source, tmp_path / name, model=home / "model"), "risk", "high_risk")

    expected = risks(home / "extract", "extract")
    features = pl.read_parquet(home / "build" / "features.parquet")
    features.reverse().rename(str.upper).write_csv(tmp_path / "table.csv", separator=";")
    features.write_parquet(tmp_path / "table.parquet")
    shutil.copytree(home / "build", tmp_path / "shuffled")
    features.sample(fraction=1, shuffle=True, seed=0).write_parquet(
        tmp_path / "shuffled" / "features.parquet"
    )
    monkeypatch.setattr(score_source, "_BATCH_ROWS", (1, 250))
    assert len(expected) == 600
    assert risks(tmp_path / "shuffled", "build") == expected
    assert risks(tmp_path / "table.parquet", "parquet") == expected
    assert risks(tmp_path / "table.csv", "csv") == expected


@pytest.mark.spark
def test_spark_gives_the_same_scores(spark, score, home, tmp_path):
    extract = clinic(coughing=[1, 2, 3], well=[4]).death(2, 20).event(3, PASC, 35).person(5, covid=30)
    extract.person(6, covid=-200).person(7).event(7, COUGH, 3).death(7, 35)
    expected = score(extract, as_of=day(40)).scan().collect()
    assert expected["status"].n_unique() == 5
    options = {"model": home / "model", "as_of": day(40), "spark": spark}
    assert sequela.score(tmp_path / "cdm", tmp_path / "spark", **options).scan().collect().equals(expected)
    frame = pl.DataFrame(sequela.score_frames(tmp_path / "cdm", **options).toArrow())
    assert frame.sort("person_id").equals(expected.drop("previous_risk", "newly_flagged"))


def test_reasons_and_exact_ids(score):
    big = 9007199254740993
    extract = clinic(coughing=[big], well=[big - 1]).add("manifest", run_date=day(40))
    assert by_person(score(extract), "reasons") == {big: ["Cough (days 0 to 27)"], big - 1: None}
    assert by_person(score(extract, reasons="all"), "reasons") == {big: ["Cough (days 0 to 27)"], big - 1: []}
    assert by_person(score(extract, reasons="none"), "reasons") == {big: None, big - 1: None}


def test_a_table_with_text_and_blanks_and_no_id(tmp_path):
    rows = 900
    table = pl.select(n=pl.int_range(rows)).select(
        smoker=pl.col("n").mod(3).replace_strict({0: "daily", 1: "never", 2: None}),
        vaccinated=pl.col("n").mod(2),
        sick=((pl.col("n") % 3 != 1) & (pl.col("n") % 2 == 0) & (pl.col("n") % 7 > 0)).cast(pl.Int8),
    )
    table.write_csv(tmp_path / "table.csv")
    model = sequela.train(tmp_path / "table.csv", tmp_path / "model", label="sick", trials=1, folds=2).path
    scores = sequela.score(tmp_path / "table.csv", tmp_path / "out", model=model).scan().collect()
    assert scores["row"].to_list() == list(range(1, rows + 1))
    assert scores["flagged"].head(6).to_list() == [True, False, True, False, False, False]
    assert scores["reasons"][0].to_list() == ["vaccinated: no", "smoker: daily"]
    assert scores["reasons"][2].to_list() == ["vaccinated: no", "smoker: blank"]

    table.with_columns(note=pl.Series(["<5"] + ["7"] * (rows - 1))).write_csv(tmp_path / "noted.csv")
    assert not sequela.score(tmp_path / "noted.csv", tmp_path / "out", model=model).changed

    table.drop("smoker").write_csv(tmp_path / "short.csv")
    with pytest.raises(sequela.InputError, match="lacks columns that the model needs: smoker"):
        sequela.score(tmp_path / "short.csv", tmp_path / "never", model=model)
    with pytest.raises(sequela.InputError, match="trained on a table"):
        sequela.score(clinic().write(tmp_path / "cdm"), tmp_path / "never", model=model)
    assert not (tmp_path / "never").exists()


def test_nobody_to_score_publishes_typed_empty_scores(score, home, tmp_path):
    full = sequela.score(home / "build", tmp_path / "full", model=home / "model").scan().collect()
    empty = score(clinic()).scan().collect()
    assert (empty.height, empty.schema) == (0, full.schema)


def test_descendants_of_a_newer_vocabulary_are_listed_and_not_used(score):
    covid, newer = 37311061, 2_000_000_001
    extract = clinic([1]).person(2, covid=None).event(2, newer, 0).event(2, newer, 5)
    extract.add("concept_ancestor", ancestor_concept_id=covid, descendant_concept_id=newer)
    scores = score(extract)
    assert scores.record.new_descendants == [{"set": "covid", "concepts": [newer], "rows": 2}]
    assert list(by_person(scores, "status")) == [1]


@pytest.mark.slow
def test_a_vanished_table_or_site_publishes_nothing(score, tmp_path):
    def without(table, sites):
        extract = population(100, seed=1)
        for name in extract.rows if table is None else [table]:
            extract.rows[name] = [row for row in extract.rows[name] if 7 + row["person_id"] % 2 not in sites]
        return extract

    score(without(None, ()), as_of=day(50))
    before = snapshot(tmp_path / "out" / "scores")
    for extract, message, way_out in [
        (
            without("visit_occurrence", (7, 8)),
            "now absent or empty",
            {"allow_missing_table": ["visit_occurrence"]},
        ),
        (without("visit_occurrence", (8,)), "at site 8, and is now empty", {"exclude_site": ["8"]}),
        (without(None, (8,)), "Site 8 is absent", {"allow_missing_site": ["8"]}),
    ]:
        with pytest.raises(sequela.QualityGateError, match=message):
            score(extract, as_of=day(50))
        assert snapshot(tmp_path / "out" / "scores") == before
        assert (tmp_path / "out" / "refused" / "report.html").exists()
        assert score(extract, as_of=day(50), **way_out).record.scored > 0
        assert not (tmp_path / "out" / "refused").exists()
        before = snapshot(tmp_path / "out" / "scores")


def test_a_stale_extract_publishes_nothing(score, tmp_path):
    extract = clinic([1]).add("manifest", run_date=day(40))
    with pytest.raises(sequela.QualityGateError, match="end on 2022-04-10, 3 days before"):
        score(extract, as_of=day(43), max_staleness=2)
    assert not (tmp_path / "out" / "scores").exists()
    assert score(extract, as_of=day(42), max_staleness=2).record.scored == 1


def test_a_fresh_run_date_does_not_hide_stale_events(score):
    extract = clinic(range(1, 19)).add("manifest", run_date=day(1000))
    for on in range(87):
        extract.visit(1 + on % 18, on)
    with pytest.raises(sequela.QualityGateError, match="914 days before"):
        score(extract, as_of=day(1000), max_staleness=2)


def test_drift_warns_or_with_the_option_fails(score, tmp_path):
    extract = population(400, seed=1)
    for person in range(1001, 1400, 2):
        extract.event(person, COUGH, 5)
    with pytest.raises(sequela.QualityGateError, match=r"site 8\. Rate of cough__acute: ~100%"):
        score(extract, fail_on_drift=True)
    alarms = {(a["site"], a["measure"]) for a in score(extract).record.drift}
    assert {("8", "rate"), ("8", "flag_rate")} <= alarms
    assert "7" not in {site for site, _ in alarms}


def test_a_shared_model_holds_no_site_or_exact_count_and_still_gates(score, home, tmp_path):
    shutil.copytree(home / "model", tmp_path / "shared", ignore=shutil.ignore_patterns("private"))
    tallies = load_reference(load_model(tmp_path / "shared")).tallies
    assert tallies["site"].is_null().all()
    assert all(count == 0 or count % 20 == 10 for count in (*tallies["count"], *tallies["total"]))
    with pytest.raises(sequela.QualityGateError, match="visit_occurrence"):
        score(home / "extract", model=tmp_path / "shared", skip_table=["visit_occurrence"])


def test_bad_options_and_foreign_folders_are_refused(score, home, tmp_path):
    with pytest.raises(sequela.InputError, match="--only 'old' is unknown"):
        score(home / "build", only="old")
    (tmp_path / "cut.parquet").write_bytes((home / "build" / "features.parquet").read_bytes()[:-30])
    with pytest.raises(sequela.InputError, match=r"cut\.parquet is damaged"):
        score(tmp_path / "cut.parquet")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "notes.txt").write_text("mine")
    with pytest.raises(sequela.InputError, match="not a Sequela scores folder"):
        score(home / "build")
    assert snapshot(tmp_path / "out") == {"notes.txt": b"mine"}


def test_a_future_date_is_refused_unless_the_data_reach_it(score, home, tmp_path):
    with pytest.raises(sequela.InputError, match="is in the future"):
        score(home / "build", as_of=date.today() + timedelta(days=3))
    assert not (tmp_path / "out").exists()
    score(home / "build", as_of=date.today() + timedelta(days=1))
    shifted = clinic().person(1, covid=60_000, observed=(59_000, 61_000), year_of_birth=2144)
    shifted.event(1, COUGH, 60_003).add("manifest", run_date=day(61_000))
    assert by_person(score(shifted, as_of=day(60_040)), "status") == {1: "scored"}
    with pytest.raises(sequela.InputError, match="is in the future"):
        score(shifted, as_of=day(70_000))


def test_a_mistyped_table_and_an_out_inside_the_source_are_refused(score, home):
    with pytest.raises(sequela.InputError, match="Did you mean 'measurement'"):
        score(home / "build", allow_missing_table=["measurment"])
    with pytest.raises(sequela.InputError, match="is inside"):
        sequela.score(home / "extract", home / "extract" / "out", model=home / "model")
