"""Sets of a site's own codes find their rows in every table."""

import pytest

from sequela.concepts.compare import study_differences
from sequela.concepts.load import load_study
from sequela.core.errors import InputError
from sequela.etl.needs import clinical_needs
from support.builds import GRAMS_PER_DL, HEMOGLOBIN_LAB, study
from support.extracts import Extract

TABLES = ["drug_exposure", "procedure_occurrence", "device_exposure", "measurement", "visit_occurrence"]
OWN_CODE, MAPPED_TO = 2_000_000_077, 2_000_000_001


@pytest.fixture
def cdm():
    extract = Extract().person(9)
    for person, table in enumerate(TABLES):
        column = f"{table.split('_')[0]}_source_concept_id"
        extract.person(person).event(person, MAPPED_TO, 3, table=table, **{column: OWN_CODE})
    return extract


def test_a_non_standard_item_matches_in_every_table(build, cdm, tmp_path):
    (tmp_path / "own.csv").write_text(f"concept_id,domain_id,standard_concept\n{OWN_CODE},Drug,\n")

    tables = build(cdm, study({"own": {"file": str(tmp_path / "own.csv")}}, features={"own": {}}))

    assert tables.by_person("features", "own__acute") == dict.fromkeys(range(5), 1) | {9: 0}


def test_a_stored_set_that_names_no_tables_matches_as_it_did(build, cdm):
    stored = {"source_concepts": [OWN_CODE], "resolved_from": []}

    before = build(cdm, study({"own": stored}, features={"own": {}}))
    now = build(cdm, study({"own": {"source_concepts": [OWN_CODE]}}, features={"own": {}}))

    assert before["features"]["own__acute"].sum() == 0
    (difference,) = study_differences(before.manifest.study, now.manifest.study)
    assert "sets.own.source_concept_tables" in difference.text


def test_a_source_code_matches_only_in_its_tables(build):
    cdm = Extract().person(1).event(1, 0, 3, condition_source_value="410.1")
    cdm.person(2).event(2, 0, 3, table="procedure_occurrence", procedure_source_value="41.01")
    sets = {
        "diagnosis": {"source_codes": ["410.1"]},
        "operation": {"source_codes": ["41.01"], "source_code_tables": ["procedure_occurrence"]},
    }

    tables = build(cdm, study(sets, features={"diagnosis": {}, "operation": {}}))

    assert tables.by_person("features", "diagnosis__acute", "operation__acute") == {1: (1, 0), 2: (0, 1)}


def test_codes_that_are_only_in_another_table_are_refused(build):
    cdm = Extract().person(1).event(1, 0, 3, table="drug_exposure", drug_source_value="A-12")

    with pytest.raises(InputError, match=r"sets.own: .* `source_code_tables: \[drug_exposure\]`"):
        build(cdm, study({"own": {"source_codes": ["a-12"]}}, features={"own": {}}))


def test_a_lab_of_source_concepts_is_judged(build):
    cdm = Extract()
    for person, value in {1: 8, 2: 13}.items():
        cdm.person(person).measurement(
            person, 0, 3, value, GRAMS_PER_DL, measurement_source_concept_id=OWN_CODE
        )

    tables = build(
        cdm, study({"own": {"source_concepts": [OWN_CODE]}}, features={"own": {"lab": HEMOGLOBIN_LAB}})
    )

    assert tables.by_person("features", "own__acute") == {1: 1, 2: 0}


def test_the_default_study_reads_no_source_column_of_the_large_tables():
    needs = clinical_needs(load_study("pasc"))

    assert [column for table in TABLES for column in needs[table] if "_source_" in column] == []
