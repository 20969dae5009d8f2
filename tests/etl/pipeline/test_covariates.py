"""Every concept as a predictor."""

import polars as pl
import pytest

import sequela
from sequela.core.errors import InputError
from sequela.etl.events import every_concept
from sequela.etl.features import covariates
from support import builds as b
from support.extracts import COVID, Extract, day

FINDING, SYMPTOM, ASPIRIN = 11, 12, 13


def study(**keys):
    return b.study(features={}, covariates=keys)


def rows(tables):
    """The covariates, apart from the index event."""
    return set(tables["covariates"].filter(pl.col("concept_id") != COVID).drop("index_date").rows())


def with_hierarchy(cdm):
    for ancestor, descendant in ((SYMPTOM, b.COUGH), (FINDING, b.COUGH), (FINDING, SYMPTOM), (b.COUGH, 99)):
        cdm.add("concept_ancestor", ancestor_concept_id=ancestor, descendant_concept_id=descendant)
    return cdm


def test_each_concept_has_one_row_in_each_period_with_an_event(build):
    cdm = Extract().person(1).person(2).person(3, covid=None).death(2, 5)
    cdm.event(1, b.COUGH, -364).event(1, b.COUGH, -1).event(1, b.COUGH, 27, table="observation")
    cdm.event(1, ASPIRIN, -365, 3, table="drug_exposure").event(1, ASPIRIN, 28, table="drug_exposure")
    cdm.event(1, 0, 1).measurement(1, b.COVID_TEST, 1, value_as_concept_id=b.NOT_DETECTED)
    cdm.event(2, 2**40, 5).event(2, b.COUGH, 6).event(3, b.COUGH, 1)

    tables = build(cdm, study())

    assert tables["covariates"].schema == {
        "person_id": pl.Int64,
        "index_date": pl.Date,
        "concept_id": pl.Int64,
        "period": pl.String,
    }
    assert rows(tables) == {(1, b.COUGH, "history"), (1, b.COUGH, "acute"), (2, 2**40, "acute")}
    assert len(tables["features"]) == 2


def test_a_billed_diagnosis_counts_from_its_discharge(build):
    cdm = Extract().person(1).person(2).visit(1, -3, 4, concept=0).visit(2, 20, 30, concept=0)
    for person, on in ((1, -3), (2, 20)):
        cdm.event(person, b.COUGH, on, condition_type_concept_id=b.BILLING, visit_occurrence_id=person)

    assert rows(build(cdm, study())) == {(1, b.COUGH, "acute")}


def test_tables_and_periods_narrow_them(build):
    cdm = Extract().person(1).event(1, b.COUGH, 1)
    cdm.event(1, ASPIRIN, 1, table="drug_exposure").event(1, ASPIRIN, -1, table="drug_exposure")

    assert rows(build(cdm, study(tables=["drug_exposure"], periods=["acute"]))) == {(1, ASPIRIN, "acute")}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"ancestors": True}, {b.COUGH, SYMPTOM, FINDING}),
        ({"ancestors": True, "exclude": ["cough"]}, {SYMPTOM, FINDING}),
        ({"ancestors": True, "concepts": [FINDING, ASPIRIN]}, {FINDING}),
        ({"exclude": ["cough"]}, set()),
        ({"concepts": []}, set()),
    ],
)
def test_which_concepts_an_event_counts_for(build, keys, expected):
    cdm = with_hierarchy(Extract().person(1).event(1, b.COUGH, 1))

    assert rows(build(cdm, study(**keys))) == {(1, concept, "acute") for concept in expected}


def test_ancestors_in_small_pieces_are_the_same(tmp_path, monkeypatch):
    cdm = with_hierarchy(Extract())
    for person in range(7):
        cdm.person(person).event(person, b.COUGH, 1).event(person, SYMPTOM, 2).event(person, SYMPTOM, -person)
    folder = cdm.write(tmp_path / "cdm")
    whole = sequela.build(folder, tmp_path / "whole", study=study(ancestors=True))
    monkeypatch.setattr(covariates, "ANCESTOR_ROWS", 4)

    in_pieces = sequela.build(folder, tmp_path / "pieces", study=study(ancestors=True))

    assert in_pieces.scan("covariates").collect().equals(whole.scan("covariates").collect())
    assert len(rows(b.Tables(whole))) == 7 * 3 + 6 * 2


def test_they_are_named_and_can_be_queried(tmp_path):
    cdm = Extract().person(1).event(1, b.COUGH, 1).event(1, SYMPTOM, 90)
    cdm.add("concept", concept_id=b.COUGH, concept_name="Cough").add(
        "concept", concept_id=SYMPTOM, concept_name="Later"
    )
    built = sequela.build(cdm.write(tmp_path / "cdm"), tmp_path / "build", study=study())

    found = sequela.query(
        built.path, "SELECT concept_id, concept_name FROM covariates FULL JOIN concepts USING (concept_id)"
    )

    assert set(found.rows()) == {(b.COUGH, "Cough"), (COVID, None)}


def test_an_empty_cohort_has_an_empty_table(build):
    cdm = with_hierarchy(Extract().person(1, covid=None).event(1, b.COUGH, day(1)))

    assert build(cdm, study(ancestors=True))["covariates"].shape == (0, 4)


@pytest.mark.parametrize(
    ("limit", "keys", "message"),
    [
        ("MAX_COVARIATE_CONCEPTS", {}, "2 concepts, and the limit is 1"),
        ("MAX_COVARIATE_INDEXES", {}, "2 index dates, and the limit is 1"),
        (None, {"ancestors": True}, "needs the table concept_ancestor"),
    ],
)
def test_what_cannot_be_built_is_refused(tmp_path, monkeypatch, limit, keys, message):
    cdm = Extract().person(1).person(2).event(1, b.COUGH, 1).write(tmp_path / "cdm")
    if limit:
        monkeypatch.setattr(every_concept, limit, 1)

    with pytest.raises(InputError, match=message):
        sequela.build(cdm, tmp_path / "build", study=study(**keys))

    assert not (tmp_path / "build").exists()


def test_the_hierarchy_has_all_that_lies_under_each_concept(build):
    cdm = with_hierarchy(Extract().person(1).event(1, SYMPTOM, 1))

    hierarchy = set(build(cdm, study(ancestors=True))["hierarchy"].rows())

    recorded = {(COVID, COVID), (SYMPTOM, SYMPTOM)}
    assert hierarchy == recorded | {(FINDING, SYMPTOM), (FINDING, b.COUGH), (SYMPTOM, b.COUGH)}


def test_the_hierarchy_is_written_in_one_order(tmp_path):
    cdm = with_hierarchy(Extract().person(1).event(1, SYMPTOM, 1)).write(tmp_path / "cdm")

    sequela.build(cdm, tmp_path / "build", study=study(ancestors=True))

    pairs = pl.read_parquet(tmp_path / "build" / "hierarchy.parquet").rows()
    assert pairs == sorted(pairs)
