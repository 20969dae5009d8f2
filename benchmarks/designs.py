"""Builds of other kinds of study than the usual one, each beside the cost of reading its input."""

import json
from pathlib import Path

from benchmarks.build import output_of, stages, time_call, time_command
from benchmarks.floor import time_floor
from benchmarks.harness import Bench
from benchmarks.studies import LABS, Census, Content, catalogue_study, save_study, usual_persons
from sequela.concepts.catalogue import load_catalogue
from sequela.etl.folder import BuildFolder
from tests.support import atlas


def run(bench: Bench) -> None:
    extract = bench.extract(usual_persons(bench))
    for name, study in studies(bench, Census(extract).busiest()).items():
        floor = ("the floor", time_floor(bench, extract, study))
        command = time_command(bench, extract, study)
        cohort = BuildFolder(output_of(bench)).scan("cohort").select("person_id").collect()
        bench.record(f"`build`, {name}", command, floor, f"{cohort.height:,} index dates; {stages(command)}")
        bench.record("That through Python", time_call(bench, extract, study), floor)


def studies(bench: Bench, names: list[str]) -> dict[str, str | Path]:
    """All but the first have the usual study's 190 features."""
    usual = catalogue_study(names)
    looking_back = usual | {"periods": {"last_year": {"from": -365, "to": 0}}}
    yearly_visits = {
        "index": {"every": [{"set": "outpatient"}], "gap": 365},
        "eligibility": {
            "adult": {"min_age": 18},
            "washout": {"observed_before": 365},
            "no_cancer": {"set": "cancer", "from": -365, "to": 0, "at_most": 0},
        },
        "outcomes": {"diabetes": {"from": 1, "to": 365, "incident": True}},
    }
    every_visit = {
        "index": {"every": [{"set": "outpatient"}]},
        "windows": False,
        "outcomes": {"admitted": {"set": "inpatient", "from": 1, "to": 30}},
    }
    lab_outcomes = {f"abnormal_{name}": {"set": name, "from": 28, "to": 180} for name in names[:5]}
    lab_details = {name: {"direction": True, "measured": True} for name in names[:LABS]}
    contents: dict[str, Content] = {
        "yearly visits, with three eligibility rules": looking_back | yearly_visits,
        "every outpatient visit": looking_back | every_visit,
        "an ATLAS cohort": looking_back | {"index": {"atlas": str(_atlas_definition(bench))}},
        "five labs as outcomes": usual | {"outcomes": lab_outcomes},
        "13 windows as periods": usual | {"periods": {"w": {"windows": [-12, 0]}}},
        "labs' direction and whether measured": usual | {"features": usual["features"] | lab_details},
        "covariates with ancestors as well": usual | {"covariates": {"ancestors": True}},
    }
    saved = {
        name: save_study(bench, f"design-{n}", study) for n, (name, study) in enumerate(contents.items())
    }
    return {"the built-in `readmission`": "readmission", **saved}


def _atlas_definition(bench: Bench) -> Path:
    """A first hypertension after 180 days of observation, with a glucose test in the year before."""
    sets = [
        atlas.concept_set(number, *load_catalogue()[name].concepts)
        for number, name in enumerate(["hypertension", "glucose"])
    ]
    tested = atlas.having({"Measurement": {"CodesetId": 1}}, atlas.window(-365, 0))
    entry = {"ConditionOccurrence": {"CodesetId": 0}}
    path = bench.folder / "atlas-cohort.json"
    path.write_text(json.dumps(atlas.definition(entry, sets, limit="First", before=180, rules=[tested])))
    return path
