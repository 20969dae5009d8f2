"""Random extracts: the build equals the plain reference, and ignores what it should ignore."""

import copy
from datetime import date, timedelta

import polars as pl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from support import reference
from support.extracts import day
from support.random_extracts import EDGES, PERSONS, PLACEHOLDER, STUDY, add_event, keyed, random_extract
from support.reference_extract import cleaned

pytestmark = pytest.mark.both_engines

TABLES = ("cohort", "features", "outcomes", "outcome_details", "windows")
# Hypothesis picks the seed of a crowded extract: a build costs the same for 25 persons as for one.
randoms = st.randoms(use_true_random=True)


def examples(count):
    return settings(max_examples=count, phases=[Phase.generate])


def leave_some_dates_to_their_twins(cdm, rng):
    for table in (*reference.EVENT_COLUMNS, "death"):
        for row in cdm.rows[table]:
            for column in [name for name in row if name.endswith("_date") and rng.random() < 0.1]:
                row[f"{column}time"], row[column] = row[column], None


def check_equals_reference(build, rng):
    cdm = random_extract(rng)
    options = rng.choice([{}, {}, {"as_of": day(rng.choice([20, 90, 300]))}, {"max_shift": 5}])
    cohort = frame = None
    if rng.random() < 0.4:
        cohort = list({(rng.randrange(PERSONS + 2), day(rng.choice(EDGES))) for _ in range(2 * PERSONS)})
        frame = pl.DataFrame(sorted(cohort), ["person_id", "index_date"], orient="row")
    leave_some_dates_to_their_twins(cdm, rng)
    study = STUDY | rng.choice([{}, {"inpatient_diagnoses": "at_discharge"}])
    expected = reference.build(cdm.rows, study, cohort=cohort, **options)

    tables = build(cdm, study, frame, **options)

    assert expected["windows"]
    assert keyed(tables["cohort"].drop("site", "data_end_day")) == expected["cohort"]
    assert keyed(tables["features"].select("person_id", "index_date", "^.*__.*$")) == expected["features"]
    windows = keyed(tables["windows"], "window_index", "feature")
    assert {key: (row["state"], row["days"]) for key, row in windows.items()} == expected["windows"]
    values, details = keyed(tables["outcomes"]), keyed(tables["outcome_details"], "outcome")
    assert {key: (values[key[:2]][key[2]], row["event_day"]) for key, row in details.items()} == expected[
        "outcomes"
    ]
    losses = {key: (row["died_in_window"], row["no_later_record"]) for key, row in details.items()}
    assert losses == expected["losses"]


@pytest.mark.slow
@pytest.mark.every_version
def test_the_build_equals_the_reference(build):
    examples(20 if build.engine == "duckdb" else 5)(
        given(randoms)(lambda rng: check_equals_reference(build, rng))
    )()


@examples(2)
@given(rng=randoms)
def test_order_copies_splits_and_threads_change_nothing(build, tmp_path_factory, rng):
    cdm, folder = random_extract(rng), tmp_path_factory.mktemp("split")
    for table, frame in cdm.frames().items():
        seed = rng.randrange(1000)
        rows = pl.concat([frame, frame.sample(fraction=0.5, seed=seed)])
        rows = rows.sample(fraction=1, shuffle=True, seed=seed)
        (folder / table).mkdir()
        for number, part in enumerate(rows.iter_slices(len(rows) // 3 + 1)):
            part.write_parquet(folder / table / f"part-{number}.parquet")

    plain, disturbed = build(cdm, STUDY), build(folder, STUDY, threads=1)

    for table in TABLES:
        assert_frame_equal(plain[table], disturbed[table])


@examples(3)
@given(rng=randoms)
def test_nothing_after_the_prediction_day_changes_a_predictor(build, rng):
    cdm = random_extract(rng)
    every_key = {"values": ["last", "min", "max"], "direction": True, "measured": True}
    richer = {"hemoglobin": STUDY["features"]["hemoglobin"] | every_key}
    study = STUDY | {"features": STUDY["features"] | richer, "covariates": {}}
    before = build(cdm, study)
    last_seen = {p: on + timedelta(27) for p, on in before.by_person("cohort", "index_date").items()}

    def is_future(row, column):
        return row[column] > last_seen.get(row["person_id"], date.max)

    changed = copy.deepcopy(cdm)
    billed = {
        row["visit_occurrence_id"] for row in cdm.rows["condition_occurrence"] if reference.is_billed(row)
    }
    for table, (_, start, end) in reference.EVENT_COLUMNS.items():
        changed.rows[table] = []
        for row in copy.deepcopy(cdm.rows[table]):
            dates_a_diagnosis = table == "visit_occurrence" and row["visit_occurrence_id"] in billed
            if (
                row.get(end) not in (None, PLACEHOLDER)
                and is_future(row, end)
                and not dates_a_diagnosis
                and not is_future(row, start)
            ):
                row[end] += timedelta(40)
            if dates_a_diagnosis or not is_future(row, start):
                changed.rows[table].append(row)
    details = cdm.rows["visit_detail"]
    changed.rows["visit_detail"] = [row for row in details if not is_future(row, "visit_detail_start_date")]
    changed.rows["death"] = [row for row in cdm.rows["death"] if row["person_id"] not in last_seen]
    for row in changed.rows["person"]:
        if row["person_id"] in last_seen:
            row["death_datetime"] = None
    changed.rows["observation_period"] = []
    for person in range(PERSONS):
        changed.observed(person, rng.choice(EDGES), rng.choice(EDGES))
    for person, last in last_seen.items():
        deaths = [row["death_date"] for row in cleaned(cdm.rows)["death"] if row["person_id"] == person]
        changed.death(person, max(deaths) if deaths and max(deaths) <= last else last + timedelta(50))
        for _ in range(20):
            add_event(changed, rng, person, (last - day(0)).days + rng.choice([1, 1, 2, 30]))
    for row in changed.rows["visit_occurrence"]:
        if row not in cdm.rows["visit_occurrence"] and is_future(row, "visit_start_date"):
            row["visit_occurrence_id"] += 100_000

    after = build(changed, study)

    for table in ("features", "covariates"):
        assert_frame_equal(before[table], after[table].filter(pl.col("person_id").is_in(list(last_seen))))
    assert not before["windows"].equals(after["windows"])
