from datetime import date, timedelta

import numpy as np
import polars as pl
import pytest

import sequela
from sequela import InputError
from sequela.api.sources import load_dataset
from sequela.datasets.load import load_source
from sequela.options.source import SourceOptions

ROWS = 200
RNG = np.random.default_rng(0)
Y = np.arange(ROWS) % 4 == 0
TABLE = pl.DataFrame(
    {
        "Person_ID": np.arange(ROWS) // 2 + 2**60,
        "Age": RNG.integers(0, 90, ROWS),
        "cough": RNG.choice(["yes", "no"], ROWS),
        "sick": Y.astype(int),
    }
)


@pytest.fixture
def load(tmp_path):
    def load(table=TABLE, name="table.csv", **options):
        write = {"csv": table.write_csv, "parquet": table.write_parquet, "xlsx": table.write_excel}
        write[name.split(".")[1]](tmp_path / name)
        return load_dataset(tmp_path / name, **{"label": "sick"} | options)

    return load


@pytest.mark.parametrize("name", ["t.csv", "t.parquet", "t.xlsx"])
def test_each_format_gives_the_same_dataset(name, load):
    dataset = load(TABLE.cast({"Person_ID": pl.String}), name)
    assert dataset.features.equals(TABLE.select("Age", "cough"))
    assert dataset.y().tolist() == Y.tolist()
    assert (dataset.id_column, dataset.strata.column, len(set(dataset.persons))) == ("Person_ID", "Age", 100)


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        ("visit_id", RNG.integers(50, size=ROWS), "an id"),
        ("PatientID", RNG.integers(50, size=ROWS), "an id"),
        ("number", RNG.permutation(ROWS), "an id"),
        ("site", RNG.choice(["north", "south"], ROWS), "an id"),
        ("seen", [date(2021, 1, 1) + timedelta(n % 9) for n in range(ROWS)], "a date"),
        ("seen", 20210101 + np.arange(ROWS) % 9, "a date"),
        ("seen", 44_200 + np.arange(ROWS) % 9, "a date"),
        ("remark", [f"note {n}" for n in range(ROWS)], "near-unique text"),
        ("time_to_pasc", RNG.integers(50, size=ROWS), "an L3C outcome"),
        ("patient_race", np.resize(["a", "b"], ROWS), "race, which is only audited"),
        ("race", RNG.choice(["a", "b"], ROWS), "race, which is only audited"),
        *(
            (name, np.resize([0, 0, 1], ROWS), "race, which is only audited")
            for name in ("RaceEthnicity", "RACE2", "ethnic_group", "hispanic", "is_black", "concept_8516__a")
        ),
        ("group", np.resize(["White", "Black", "Other"], ROWS), "race, which is only audited"),
        ("group", np.resize([8527, 8516, 0], ROWS), "race, which is only audited"),
    ],
)
def test_a_column_is_no_predictor_unless_it_is_named(name, values, reason, load):
    table = TABLE.with_columns(pl.Series(name, values))
    assert load(table, features="*").not_used[name] == reason
    assert name in load(table, features=["*", name]).features.columns


@pytest.mark.parametrize(
    ("name", "step", "is_the_id"),
    [("RANDID", 37, True), ("study_id", 37, True), ("visit_id", 37, False), ("study_id", 1, False)],
)
def test_an_id_that_never_repeats_is_kept_for_later_tables(name, step, is_the_id, load):
    table = TABLE.drop("Person_ID").with_columns(pl.Series(name, np.arange(ROWS) * step))
    assert load(table).id_column == (name if is_the_id else None)


def test_a_test_tables_persons_are_found_though_training_had_no_id(load, tmp_path):
    training = load(TABLE.drop("Person_ID"))
    thrice = pl.concat([TABLE.drop("Person_ID").with_columns(RANDID=np.arange(ROWS) * 37)] * 3)
    thrice.write_csv(tmp_path / "later.csv")

    test = load_source(tmp_path / "later.csv", SourceOptions(), like=training)

    assert (training.id_column, test.id_column, len(set(test.persons))) == (None, "RANDID", ROWS)


def test_colours_and_words_that_hold_race_are_predictors(load):
    columns = {name: np.resize([0, 0, 1], ROWS) for name in ("white_cells", "black_stool", "GRACE", "trace")}
    columns["sputum"] = np.resize(["white", "black", "green"], ROWS)
    assert set(columns) < set(load(TABLE.with_columns(**columns)).features.columns)


@pytest.mark.parametrize("name", ["covid", "COVID", "steroid", "platelets"])
def test_ordinary_columns_are_not_taken_for_ids(name, load):
    table = TABLE.with_columns(pl.Series(name, RNG.choice(400_000, ROWS, replace=False)))
    assert name in load(table).features.columns


@pytest.mark.parametrize(
    "values",
    [
        Y + RNG.normal(0, 0.1, ROWS),
        -1.0 * Y,
        np.where(Y, RNG.normal(size=ROWS), np.nan),
        np.where(Y, "b", "a"),
    ],
)
def test_a_column_that_gives_the_label_away_stops_the_run(values, load):
    table = TABLE.with_columns(clinic=values)
    with pytest.raises(InputError, match=r"'clinic' alone predicts 'sick'.*--ignore"):
        load(table)
    assert "clinic" not in load(table, ignore="clin*").features.columns
    assert "clinic" in load(table, features=["*", "clinic"]).features.columns


def test_null_labels_are_left_out_and_never_filled(load):
    dataset = load(TABLE.with_columns(sick=pl.Series(["Yes", " no", None, "NO"] * 50)))
    assert dataset.y().tolist() == [1, 0, 0] * 50 and dataset.left_out.height == 50


def test_a_label_that_is_not_yes_or_no_needs_its_values_named(load):
    two, three = (
        TABLE.with_columns(sick=np.resize(values, ROWS)) for values in ([1, 2], ["in", "out", "icu"])
    )
    with pytest.raises(InputError, match=r"Add --positive\."):
        load(two)
    assert load(two, positive="2").y()[:2].tolist() == [0, 1]
    with pytest.raises(InputError, match="Add --negative"):
        load(three, positive="in")
    assert load(three, positive="IN", negative="out").y()[:3].tolist() == [1, 0, 1]
    assert load(three, multiclass=True).classes == {"sick": ("icu", "in", "out")}
    with pytest.raises(InputError, match="--positive inn is not a value"):
        load(three, positive="inn", negative="out")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label": None}, "Say which column"),
        ({"label": "sik"}, "Did you mean 'sick'"),
        ({"id": "who"}, "--id who matches no column"),
        ({"ignore": "*"}, "No column is left"),
        ({"strata": "cough:1"}, "--strata needs numbers"),
        ({"controls_per_case": 0}, "above 0"),
    ],
)
def test_a_request_that_cannot_be_met_names_its_option(options, message, load):
    with pytest.raises(InputError, match=message):
        load(**options)


@pytest.mark.parametrize("name", ["Person ID", "subjectid", "patient_id", "MRN"])
def test_persons_are_found_under_their_usual_names(name, load):
    dataset = load(TABLE.rename({"Person_ID": name}))
    assert (dataset.id_column, len(set(dataset.persons))) == (name, 100)


def test_rows_with_no_id_are_persons_of_their_own(load):
    dataset = load(TABLE.with_columns(Person_ID=pl.Series([None, None, 7, 7] * 50)))
    assert len(set(dataset.persons)) == 101


def test_sampling_keeps_every_case_and_records_the_weight(load):
    dataset = load(controls_per_case=1)
    assert (len(dataset), dataset.y().sum(), dataset.control_weight) == (100, 50, 3)


def visits(persons=100, each=3):
    """Persons with a sex, a height and an outcome, and several visits with a pulse."""
    rng = np.random.default_rng(1)
    people = pl.DataFrame(
        {
            "who": rng.choice(10**6, persons, replace=False),
            "sex": rng.choice(["F", "M"], persons),
            "height": rng.normal(170, 9, persons).round(1),
            "sick": rng.integers(2, size=persons),
        }
    )
    rows = people[rng.permutation(np.repeat(np.arange(persons), each))]
    return rows.with_columns(pulse=rng.integers(50, 110, rows.height))


@pytest.mark.parametrize("name", ["record_id", "RANDID", "enrolid", "StudyID", "id"])
def test_a_repeating_id_groups_the_rows_and_is_no_predictor(name, load):
    dataset = load(visits().rename({"who": name}).with_columns(visit_id=np.arange(300)))
    assert (dataset.id_column, len(set(dataset.persons))) == (name, 100)
    assert dataset.features.columns == ["sex", "height", "pulse"]


@pytest.mark.parametrize(
    ("table", "suspect"),
    [
        (visits(), "who"),
        (visits().with_columns(who="x" + pl.col("who").cast(pl.String)), "who"),
        (visits(30, 40), "who"),
        (visits().with_columns(record_id=np.arange(300).clip(1)), "who"),
        (visits().rename({"who": "clinic_id"}), "clinic_id"),
        (pl.concat([visits(400, 1), visits(400, 1).head(60)]), "who"),
        (visits().with_columns(sick=np.arange(300) % 2), "who"),
        (visits().with_columns(id=np.arange(300)), "who"),
        (visits().drop("who").with_columns(height=pl.col("height") + visits()["who"] / 1e7), "height"),
    ],
)
def test_a_column_that_behaves_like_an_id_stops_the_run_until_the_id_is_named(table, suspect, load):
    for options in ({}, {"ignore": suspect}, {"features": "pulse"}):
        with pytest.raises(InputError, match=f"'{suspect}' behaves like a person's id.*--id"):
            load(table, **options)
    assert len(set(load(table, id=suspect).persons)) == table[suspect].n_unique()
    assert len(set(load(table, id="none", ignore=suspect).persons)) == table.height


def test_a_second_id_is_no_predictor(load, caplog):
    assert load(visits().with_columns(person_id=-pl.col("who"))).not_used["who"] == "an id"
    assert load(visits().with_columns(n=np.arange(300)), id="n").not_used["who"] == "an id"
    assert "'who' behaves like an id" in caplog.text


def test_a_postcode_is_a_predictor_beside_a_plain_id(load):
    postcode = np.random.default_rng(3).integers(300, size=1_500)
    table = visits(1_500, 1).with_columns(postcode=postcode, region=postcode * 7 % 11, poor=postcode * 5 % 3)
    assert "postcode" in load(table.rename({"who": "person_id"})).features


def test_columns_that_are_worked_out_from_others_are_no_ids(load):
    rng, rows = np.random.default_rng(2), 3_000
    age, height, weight = (rng.integers(low, low + 60, rows) for low in (20, 140, 50))
    code = rng.integers(80, size=rows)
    table = pl.DataFrame({"age": age, "height": height, "weight": weight, "sick": rng.integers(2, size=rows)})
    table = table.with_columns(
        born=2021 - age,
        band=age // 5,
        bmi=weight / (height / 100) ** 2,
        drug=pl.Series([f"d{n}" for n in code]),
        drug_name=pl.Series([f"name {n * 37 % 80}" for n in code]),
        drug_class=pl.Series([f"c{n % 7}" for n in code]),
        hospital_id=code,
    )
    dataset = load(table)
    assert (dataset.id_column, dataset.not_used) == (None, {"hospital_id": "an id"})


@pytest.mark.parametrize(
    ("name", "label", "id_column"),
    [
        ("framingham.csv.gz", "CVD", "RANDID"),
        ("covild-symptoms.csv", "month6_dyspnea", "id"),
        ("srag-symptoms.csv", "COVID", None),
        ("support2.csv.gz", "death", None),
        ("emotions-train.csv.gz", "label_*", None),
        ("yeast-train.csv.gz", "label_*", None),
    ],
)
def test_the_persons_of_public_tables(public_data, name, label, id_column):
    ignore = {"framingham.csv.gz": ["TIME*", "ANYCHD"], "support2.csv.gz": "d.time"}.get(name)
    assert (
        load_dataset(public_data / "data" / "tables" / name, label=label, ignore=ignore).id_column
        == id_column
    )


def test_an_id_that_only_numbers_the_rows_is_no_persons(load):
    assert load(TABLE.drop("Person_ID").with_columns(id=np.arange(ROWS))).id_column is None
    assert load(TABLE.drop("Person_ID").with_columns(mrn=np.arange(ROWS))).id_column == "mrn"


STRAY = TABLE.with_columns(crp=pl.Series([*map(str, RNG.integers(200, size=ROWS - 1)), "112H"]))


def test_a_stray_cell_stops_only_a_run_that_uses_its_column(load):
    with pytest.raises(InputError, match=r"column crp: .* line 201"):
        load(STRAY)
    assert load(STRAY, null="112h").features["crp"].null_count() == 1
    for options in ({"ignore": "crp"}, {"features": ["age", "cough"]}):
        assert load(STRAY, **options).features.columns == ["Age", "cough"]
    undecided = TABLE.with_columns(
        seen=pl.lit("03/04/2021"), visit_id=STRAY["crp"], done=pl.lit("2021-04-03")
    )
    assert load(undecided, date="done").not_used.keys() == {"Person_ID", "seen", "visit_id", "done"}
    with pytest.raises(InputError, match="--date-format"):
        load(undecided, date="seen")


def test_numbers_may_be_named_as_categories(load):
    table = TABLE.with_columns(stage=np.resize(["1", "2", "none"], ROWS))
    with pytest.raises(InputError, match="--text"):
        load(table)
    assert load(table, text="stage").features["stage"].dtype == pl.String


def test_a_predictor_of_which_nothing_is_kept_is_named(load, caplog):
    table = TABLE.with_columns(ward=np.resize([f"ward {letter}" for letter in "abcdefghijklmno"], ROWS))
    assert load(table, min_cell=20).not_used["ward"] == "text with no value that 20 persons share"
    assert "ward" in load(table, min_cell=20, features=["*", "ward"]).features
    assert "keeps none of the values of column 'ward'" in caplog.text


def test_a_label_is_read_in_any_spelling(load):
    table = TABLE.with_columns(sick=np.resize(["Y", "no", "TRUE", "0.0", "NA"], ROWS))
    assert load(table).y()[:5].tolist() == load(table, positive="yes").y()[:5].tolist() == [1, 0, 1, 0, 1]


def test_a_test_set_is_read_as_the_training_data_were(load):
    training = load(TABLE.with_columns(fever=np.arange(ROWS) % 3 // 2))
    respelled = TABLE.with_columns(fever=np.resize(["N", "n", "Y"], ROWS))
    assert load(respelled, like=training).features.equals(training.features)


@pytest.mark.parametrize(
    "option", ["id", "positive", "negative", "null", "text", "encoding", "date_format", "date"]
)
def test_an_option_for_tables_is_refused_on_a_build_folder(option, tmp_path, monkeypatch):
    monkeypatch.setattr("sequela.datasets.load.is_build_folder", lambda path: True)
    with pytest.raises(InputError, match=f"--{option.replace('_', '-')} is for tables"):
        load_dataset(tmp_path, **{option: "cp1252"})


@pytest.mark.parametrize("name", ["t.parquet", "t.xlsx"])
def test_an_encoding_is_refused_where_no_text_is_read(name, load):
    with pytest.raises(InputError, match="--encoding does not apply"):
        load(name=name, encoding="cp1252")


@pytest.mark.slow
def test_repeated_persons_do_not_make_coin_tosses_predictable(tmp_path):
    visits(300, 5).rename({"who": "record_id"}).write_csv(tmp_path / "visits.csv")
    options = {"label": "sick", "folds": 3, "threads": 1}
    trained = sequela.train(tmp_path / "visits.csv", tmp_path / "model", trials=1, **options)
    assert trained.evaluation["overall"]["auroc"] < 0.6

    def auroc(name, **more):
        out = tmp_path / name
        compared = sequela.compare(
            tmp_path / "visits.csv", out, methods="xgboost", profile=False, **options, **more
        )
        return compared.results.filter(method="xgboost", metric="auroc")["value"].item()

    assert auroc("grouped") < 0.6 < 0.75 < auroc("leaking", id="none")
