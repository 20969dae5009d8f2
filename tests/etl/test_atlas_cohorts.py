"""ATLAS cohort definitions, run by Circe's SQL. Each expected cohort is worked out by hand."""

import random

import polars as pl
import pytest

import sequela
from sequela.concepts.load import load_study
from sequela.core.errors import InputError
from sequela.etl import circe
from sequela.etl.connect import connect
from sequela.etl.options import BuildOptions
from support.atlas import concept_set, definition, having, lasting, window, write_definition
from support.builds import COUGH, Tables, study
from support.extracts import COVID, INDEX, Extract, day

pytest.importorskip("duckcdm")

BLEED, SEVERE_BLEED, ULCER, DRUG = 11, 12, 13, 14
BLEEDS = {"ConditionOccurrence": {"CodesetId": 0}}
SETS = [concept_set(0, BLEED), concept_set(1, ULCER)]
WITH_DESCENDANTS = definition(BLEEDS, [concept_set(0, BLEED, includeDescendants=True)])


def entries(cdm, content, **options):
    """Circe's rows, as (person, first day, last day)."""
    design = load_study(study(index={"atlas": str(write_definition(cdm.parent, content))}))
    with connect(cdm, design, BuildOptions(threads=1, **options)) as connection:
        rows = connection.cohort_file.rows()
    return [(person, (start - INDEX).days, end and (end - INDEX).days) for person, start, end in rows]


def bleeders():
    """1 bleeds three times. 2 had an ulcer, 3 is a child, and 4 was not observed for long before."""
    extract = Extract().person(1).person(2).person(3, year_of_birth=2015).person(4, observed=(-10, 500))
    for person, on in [(1, 0), (1, 20), (1, 100), (2, 5), (3, 5), (4, 5), (4, 600)]:
        extract.event(person, BLEED, on)
    return extract.event(2, ULCER, -30)


@pytest.mark.parametrize("format", ["parquet", "csv"])
def test_episodes_join_where_they_overlap(tmp_path, format):
    cdm = bleeders().write(tmp_path / "cdm", format)
    expected = [(1, 0, 50), (1, 100, 130), (2, 5, 35), (3, 5, 35), (4, 5, 35)]
    assert entries(cdm, definition(BLEEDS, SETS, EndStrategy=lasting(30))) == expected


def test_washout_age_and_exclusion(tmp_path):
    over_40 = {"Type": "ALL", "DemographicCriteriaList": [{"Age": {"Op": "gt", "Value": 40}}]}
    no_ulcer = having({"ConditionOccurrence": {"CodesetId": 1}}, window(-365, 0), at_most=0)
    content = definition(BLEEDS, SETS, limit="First", before=365, rules=[over_40, no_ulcer])
    assert entries(bleeders().write(tmp_path / "cdm"), content) == [(1, 0, 1000)]


UNTIL_IT_ENDS = {"DateOffset": {"DateField": "EndDate", "Offset": 0}}
ANY_ADULT = {"Type": "ALL", "DemographicCriteriaList": [{"Age": {"Op": "gt", "Value": 17}}]}
FIRST_BLEEDS = {"ConditionOccurrence": {"CodesetId": 0, "First": True}}


def one_entry_each(step, which="First"):
    """Definitions that keep one bleed a person, each at another of Circe's steps."""
    keys = {
        "record": {"entry": FIRST_BLEEDS},
        "entry": {"limit": which},
        "qualified": {"AdditionalCriteria": ANY_ADULT, "QualifiedLimit": {"Type": which}},
        "included": {"ExpressionLimit": {"Type": which}},
    }[step]
    return definition(**{"entry": BLEEDS, "sets": SETS, "EndStrategy": UNTIL_IT_ENDS} | keys)


def bleeds_of_one_day(ids_and_ends):
    """Sixty persons with the same bleeds on day 0, each person's in another order."""
    extract, draw = Extract(), random.Random(1)
    for person in range(60):
        extract.person(person)
        for record, end in draw.sample(ids_and_ends, len(ids_and_ends)):
            extract.event(person, BLEED, 0, end, condition_occurrence_id=record)
    return extract


@pytest.mark.parametrize("which", ["First", "Last"])
@pytest.mark.parametrize("step", ["record", "entry", "qualified", "included"])
def test_of_one_days_events_the_lowest_id_is_kept(tmp_path, step, which):
    cdm = bleeds_of_one_day([(1, 7), (2, 3), (3, 9)]).write(tmp_path / "cdm")
    assert entries(cdm, one_entry_each(step, which)) == [(person, 0, 7) for person in range(60)]


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("step", ["record", "entry", "qualified", "included"])
def test_where_ids_do_not_decide_the_rows_values_do(tmp_path, step, has_ids):
    cdm = bleeds_of_one_day([(1, 7), (1, 3), (1, 9)]).write(tmp_path / "cdm")
    if not has_ids:
        path = cdm / "condition_occurrence.parquet"
        pl.read_parquet(path).drop("condition_occurrence_id").write_parquet(path)
    assert entries(cdm, one_entry_each(step)) == [(person, 0, 3) for person in range(60)]


def test_two_tables_may_give_one_days_events_the_same_id(tmp_path):
    """Circe ends a measurement a day after it, so the odd persons' bleed ends first, and the even's last."""
    extract = Extract()
    for person in range(60):
        extract.person(person).event(person, BLEED, 0, 0 if person % 2 else 5, condition_occurrence_id=1)
        extract.measurement(person, BLEED, 0, measurement_id=1)
    content = one_entry_each("entry")
    content["PrimaryCriteria"]["CriteriaList"].append({"Measurement": {"CodesetId": 0}})
    expected = [(person, 0, 0 if person % 2 else 1) for person in range(60)]
    assert entries(extract.write(tmp_path / "cdm"), content) == expected


@pytest.mark.parametrize(
    "table",
    [
        *("condition_era", "device_exposure", "dose_era", "drug_era", "drug_exposure", "episode"),
        *("measurement", "observation", "observation_period", "payer_plan_period", "procedure_occurrence"),
        *("specimen", "visit_detail", "visit_occurrence"),
    ],
)
def test_the_first_record_of_any_table(tmp_path, table):
    def record(on):
        columns = circe.cdm_columns()[table]
        dates = {name: day(on) for name, kind in columns.items() if kind == "DATE"}
        return {name: 1 for name, kind in columns.items() if kind == "INTEGER"} | dates

    cdm = Extract().person(1).write(tmp_path / "cdm")
    pl.DataFrame([record(9), record(5), record(5)]).write_parquet(cdm / f"{table}.parquet")
    criterion = {table.title().replace("_", ""): {"First": True}}
    assert entries(cdm, definition(criterion, EndStrategy=lasting(0))) == [(1, 5, 5)]


def test_circe_sees_the_rows_as_they_are(tmp_path):
    """A build would date this billed diagnosis at discharge, and take that period's end as unknown."""
    extract = Extract().person(1, observed=(-100, 28_429)).visit(1, 0, 9, concept=9201)
    extract.event(1, BLEED, 0, condition_type_concept_id=32821, visit_occurrence_id=1)
    assert day(28_429).isoformat() == "2099-12-31"
    assert entries(extract.write(tmp_path / "cdm"), definition(BLEEDS, SETS)) == [(1, 0, 28_429)]


def test_tables_and_columns_that_no_build_reads(tmp_path):
    cdm = Extract().person(1).person(2).write(tmp_path / "cdm")
    long_eras = {"DrugEra": {"CodesetId": 0, "EraLength": {"Op": "gte", "Value": 30}}}
    content = definition(long_eras, [concept_set(0, DRUG)], EndStrategy=lasting(7))
    with pytest.raises(InputError, match="reads drug_era, which the extract lacks"):
        entries(cdm, content)
    (cdm / "DRUG_ERA.csv").write_text(
        "PERSON_ID;DRUG_CONCEPT_ID;DRUG_ERA_START_DATE;DRUG_ERA_END_DATE\n"
        f"1;{DRUG};20220301;20220331\n2;{DRUG};20220301;20220330\n"
    )
    assert entries(cdm, content) == [(1, 0, 7)]


def test_text_ids_and_text_in_a_filter(tmp_path, caplog):
    cdm = (
        Extract()
        .person("a'1")
        .person("b")
        .event("a'1", BLEED, 3)
        .event("b", BLEED, 4)
        .write(tmp_path / "cdm")
    )
    reason = "patient's wish; --"
    stopped = {"ConditionOccurrence": {"CodesetId": 0, "StopReason": {"Op": "contains", "Text": reason}}}
    assert entries(cdm, definition(stopped, SETS)) == []
    assert "tests condition_occurrence's stop_reason, which the extract lacks" in caplog.text
    path = cdm / "condition_occurrence.parquet"
    pl.read_parquet(path).with_columns(stop_reason=pl.Series([None, None, reason, "other"])).write_parquet(
        path
    )
    assert entries(cdm, definition(stopped, SETS)) == [("a'1", 3, 1000)]


def test_nothing_after_the_as_of_date_is_seen(tmp_path):
    cdm = bleeders().write(tmp_path / "cdm")
    bleeds_again = definition(BLEEDS, SETS, rules=[having(BLEEDS, window(1, None))], EndStrategy=lasting(15))
    assert entries(cdm, bleeds_again) == [(1, 0, 15), (1, 20, 35)]
    assert entries(cdm, bleeds_again, as_of=day(99)) == [(1, 0, 15)]
    assert entries(cdm, definition(BLEEDS, SETS), as_of=day(4)) == [(1, 0, None)]


def with_hierarchy(extract, *descendants):
    for concept in (BLEED, *descendants):
        extract.add("concept_ancestor", ancestor_concept_id=BLEED, descendant_concept_id=concept)
    return extract


def test_sets_follow_circes_rules(tmp_path):
    extract = Extract().person(1).person(2).person(3)
    extract.event(1, SEVERE_BLEED, 1).event(2, ULCER, 2).event(3, DRUG, 3)
    with pytest.raises(InputError, match=r"need concept_ancestor.*--vocabulary"):
        entries(extract.write(tmp_path / "bare"), WITH_DESCENDANTS)
    with_hierarchy(extract, SEVERE_BLEED, ULCER, DRUG)
    assert len(entries(extract.write(tmp_path / "hierarchy"), WITH_DESCENDANTS)) == 3
    # Circe takes neither an invalid descendant, nor one that `concept` does not list.
    extract.add("concept", concept_id=SEVERE_BLEED).add("concept", concept_id=ULCER, invalid_reason="U")
    assert entries(extract.write(tmp_path / "whole"), WITH_DESCENDANTS) == [(1, 1, 1000)]


@pytest.mark.slow
def test_a_build_keeps_the_definition_and_its_members(tmp_path):
    extract = Extract().person(1).person(2).event(1, SEVERE_BLEED, 50).event(1, COUGH, 51).event(2, ULCER, 9)
    file = write_definition(tmp_path, WITH_DESCENDANTS)
    cdm = with_hierarchy(extract, SEVERE_BLEED).write(tmp_path / "cdm")
    first = Tables(sequela.build(cdm, tmp_path / "first", study=study(), cohort=file))
    assert first.index_days() == {1: 50}
    assert first.by_person("cohort", "end_day") == {1: 950}
    assert first.by_person("features", "cough__acute") == {1: 1}
    assert first.manifest.index_source == "study"
    assert "covid" not in first.manifest.study.sets

    newer = with_hierarchy(extract, ULCER).write(tmp_path / "newer")
    for name, options in {"again": {}, "named again": {"cohort": file}}.items():
        built = Tables(sequela.build(newer, tmp_path / name, study=first.manifest.study, **options))
        assert built.index_days() == {1: 50}
    assert Tables(sequela.build(newer, tmp_path / "anew", study=study(), cohort=file)).index_days() == {
        1: 50,
        2: 9,
    }


def test_the_report_says_that_a_definition_looks_ahead(tmp_path):
    file = write_definition(tmp_path, definition(BLEEDS, SETS, after=90))
    built = sequela.build(bleeders().write(tmp_path / "cdm"), tmp_path / "build", study=study(), cohort=file)
    assert "looks past the prediction day (27)" in (built.path / "report.html").read_text()


@pytest.mark.slow
def test_a_model_scores_the_same_population_and_its_card_warns(tmp_path):
    extract = sequela.synth(tmp_path / "cdm", persons=1500, rows_per_person=40)
    over_40 = {"Type": "ALL", "DemographicCriteriaList": [{"Age": {"Op": "gt", "Value": 40}}]}
    file = write_definition(tmp_path, definition(BLEEDS, [concept_set(0, COVID)], after=60, rules=[over_40]))
    design = study(outcomes={"pasc": {"from": 28, "to": 195}})
    built = sequela.build(extract.path, tmp_path / "build", study=design, cohort=file)
    model = sequela.train(built.path, tmp_path / "model", trials=1)
    file.unlink()
    scores = sequela.score(extract.path, tmp_path / "scores", model=model.path).scan().collect()
    cohort = built.scan("cohort").collect()
    assert cohort["age"].min() >= 40
    assert sorted(scores["person_id"]) == sorted(cohort["person_id"])
    assert "looks past the prediction day" in (model.path / "report.html").read_text()


def test_what_cannot_run_is_refused(tmp_path):
    cdm = bleeders().write(tmp_path / "cdm")
    with pytest.raises(InputError, match="Circe cannot read"):
        entries(cdm, definition({"Diagnosis": {}}))
    file = write_definition(tmp_path, definition(BLEEDS, SETS))
    with pytest.raises(InputError, match="does not run on Spark"):
        sequela.build(cdm, tmp_path / "build", cohort=file, engine="spark")
    assert not (tmp_path / "build").exists()
