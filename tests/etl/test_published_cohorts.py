"""Published cohort definitions run on a public extract, and give the rows that Circe gives."""

import json
import random
import re
from collections import defaultdict
from datetime import date, timedelta
from itertools import cycle

import duckdb
import polars as pl
import pytest

import sequela
from sequela.concepts.load import load_study
from sequela.etl.connect import connect
from sequela.etl.options import BuildOptions
from support.builds import study

circe = pytest.importorskip("duckcdm.circe")
sqlrender = pytest.importorskip("duckcdm.sqlrender")
CDM = pytest.importorskip("duckcdm.omop").cdm_fields()

pytestmark = pytest.mark.slow

TYPES = {
    "INTEGER": pl.Int64,
    "DOUBLE": pl.Float64,
    "DATE": pl.Date,
    "TIMESTAMP": pl.Datetime,
    "VARCHAR": pl.String,
}
PERSONS = 400
FIRST_DAY = date(2020, 1, 1)
# Each table, and the domain of its concepts.
EVENTS = {
    "condition_occurrence": "Condition",
    "condition_era": "Condition",
    "drug_exposure": "Drug",
    "drug_era": "Drug",
    "measurement": "Measurement",
    "observation": "Observation",
    "procedure_occurrence": "Procedure",
    "visit_occurrence": "Visit",
}


@pytest.fixture(scope="module")
def definitions(public_data):
    paths = sorted((public_data / "vocabulary" / "atlas").glob("**/*.json"))
    paths = [path for path in paths if b"PrimaryCriteria" in path.read_bytes()]
    assert len(paths) >= 16
    return paths


def test_each_builds_on_a_public_extract(public_data, definitions, tmp_path):
    cdm = public_data / "data" / "omop" / "Synthea27Nj_5.4.zip"
    for path in definitions:
        built = sequela.build(cdm, tmp_path / path.stem, study=study(), cohort=path)
        assert built.manifest.study.atlas.source == path.name


def test_each_gives_circes_rows(definitions, tmp_path):
    for path, format in zip(definitions, cycle(["parquet", "csv"])):
        text = path.read_text(errors="replace")
        tables = random_extract(json.loads(text), text)
        expected = circes_own_rows(tables, text)
        assert expected, path.name
        assert sequelas_rows(tables, path, tmp_path / path.stem, format) == expected, path.name


def test_the_order_of_the_rows_never_matters(definitions, tmp_path):
    """With three ids for all events, so that every ordering of Circe's has ties."""
    for path in definitions:
        text = path.read_text(errors="replace")
        tables = random_extract(json.loads(text), text)
        for name in EVENTS:
            tables[name] = tables[name].with_columns(pl.col(f"{name}_id") % 3)
        cohorts = []
        for seed in (1, 2):
            shuffled = {
                name: frame.sample(fraction=1, shuffle=True, seed=seed) for name, frame in tables.items()
            }
            cohorts.append(sequelas_rows(shuffled, path, tmp_path / f"{path.stem}_{seed}", "parquet"))
        assert cohorts[0], path.name
        assert cohorts[0] == cohorts[1], path.name


def sequelas_rows(tables, definition, cdm, format):
    cdm.mkdir()
    for name, frame in tables.items():
        getattr(frame, f"write_{format}")(cdm / f"{name}.{format}")
    design = load_study(study(index={"atlas": str(definition)}))
    with connect(cdm, design, BuildOptions(threads=1)) as opened:
        return opened.cohort_file.rows()


def circes_own_rows(tables, definition):
    """Circe's whole script, its sets included, on tables that Sequela has not touched."""
    script = circe.build_cohort_query(definition, cdm_schema="main", target_table="main.cohort", cohort_id=1)
    with duckdb.connect() as database:
        for name, fields in CDM.items():
            columns = ", ".join(f'"{column}" {kind}' for column, kind in fields)
            database.execute(f"CREATE TABLE {name} ({columns})")
            if name in tables:
                database.register("rows", tables[name].to_arrow())
                database.execute(f"INSERT INTO {name} BY NAME FROM rows")
        database.execute(sqlrender.translate(sqlrender.render(script), "duckdb"))
        return database.sql("SELECT * EXCLUDE (cohort_definition_id) FROM cohort ORDER BY ALL").fetchall()


def random_extract(definition, text):
    """Persons with bunched events of the definition's own sets, so that some of them meet it."""
    draw = random.Random(1)
    rows = defaultdict(list)
    named = sorted({int(found) for found in re.findall(r'"CONCEPT_ID"\s*:\s*(\d+)', text)})
    sets = [[item["concept"] for item in each["expression"]["items"]] for each in definition["ConceptSets"]]
    in_sets = {concept["CONCEPT_ID"] for members in sets for concept in members}
    attributes = [concept for concept in named if concept not in in_sets] + [0]
    for concept in named:
        below = 1_000_000_000 + concept
        rows["concept"].append({"concept_id": concept, "invalid_reason": None})
        rows["concept"].append({"concept_id": below, "invalid_reason": draw.choice([None, None, "U"])})
        for descendant in (concept, below):
            rows["concept_ancestor"].append(
                {"ancestor_concept_id": concept, "descendant_concept_id": descendant}
            )
        mapping = {"concept_id_1": below, "concept_id_2": concept, "relationship_id": "Maps to"}
        rows["concept_relationship"].append(mapping)
    for number, specialty in enumerate(attributes):
        rows["provider"].append({"provider_id": number, "specialty_concept_id": specialty})
    for person in range(PERSONS):
        add_person(rows, person, sets, attributes, draw)
    return {
        name: pl.DataFrame(rows[name], {column: TYPES[kind] for column, kind in CDM[name]})
        for name in {*rows, *EVENTS}
    }


def add_person(rows, person, sets, attributes, draw):
    def on(day):
        return FIRST_DAY + timedelta(day)

    sex, born = draw.choice([8507, 8532]), draw.randint(1935, 2018)
    rows["person"].append({"person_id": person, "gender_concept_id": sex, "year_of_birth": born})
    period = {
        "observation_period_start_date": on(-draw.randint(0, 900)),
        "observation_period_end_date": on(1500),
    }
    rows["observation_period"].append({"observation_period_id": person, "person_id": person} | period)
    if person % 5 == 0:
        rows["death"].append({"person_id": person, "death_date": on(draw.randint(400, 800))})
    first_visit = next_id(rows)
    visits = [{"CONCEPT_ID": concept, "DOMAIN_ID": "Visit"} for concept in attributes]
    chosen = [visits, *draw.sample(sets, draw.randint(1, len(sets)))]
    for members in chosen * draw.randint(1, 4):
        concept = draw.choice(members)
        for table in [table for table, domain in EVENTS.items() if domain == concept["DOMAIN_ID"]]:
            start = draw.choice([400, 400, 401, 403, 430, 500, 700])
            recorded = concept["CONCEPT_ID"] + draw.choice([0, 0, 1_000_000_000])
            row = {}
            for column, kind in CDM[table]:
                if kind == "DATE":
                    row[column] = on(start + draw.choice([0, 3, 40]) * column.endswith("_end_date"))
                elif column.endswith("_source_concept_id") or column == f"{EVENTS[table].lower()}_concept_id":
                    row[column] = recorded
                elif column.endswith("_concept_id"):
                    row[column] = draw.choice(attributes)
                elif kind == "DOUBLE":
                    row[column] = draw.lognormvariate(3, 3)
                elif column == "provider_id":
                    row[column] = draw.randrange(len(attributes))
                elif column == "visit_occurrence_id":
                    row[column] = first_visit
            rows[table].append(row | {f"{table}_id": next_id(rows), "person_id": person})


def next_id(rows):
    """No two tables share an id, since Circe's own SQL picks by chance between such events of one day."""
    return sum(len(rows[table]) for table in EVENTS)
