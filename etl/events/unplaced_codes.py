"""Source codes are taken for diagnoses unless a set says otherwise. This refuses those that are not."""

import polars as pl

from sequela import sql
from sequela.concepts.study import CODED_TABLES, Study
from sequela.core.errors import InputError
from sequela.etl.cdm import EVENT_TABLES
from sequela.etl.engines.base import Engine
from sequela.etl.events.matching import plain_code


def refuse_codes_of_other_tables(engine: Engine, study: Study) -> None:
    """Stop where none of a set's codes is a diagnosis in the extract, and another table holds some."""
    unfound = {name: each.source_codes for name, each in study.sets.items() if each.has_unplaced_codes}
    faults = []
    for table in sorted(EVENT_TABLES, key=lambda table: table.name not in CODED_TABLES):
        if not unfound:
            break
        rows = [(name, code) for name, codes in unfound.items() for code in codes]
        query = sql.fill(
            "events/sets_with_codes",
            codes=engine.register("unplaced_codes", pl.DataFrame(rows, ["set_name", "code"], orient="row")),
            table=table.name,
            source_value=table.source_value,
            spelled=plain_code("spellings.source_value"),
            wanted=plain_code("codes.code"),
        )
        for name in sorted(engine.fetch(query)["set_name"]):
            del unfound[name]
            if table.name not in CODED_TABLES:
                faults.append(
                    f"sets.{name}: its source_codes are in {table.name}, and in no condition or observation. "
                    f"Add `source_code_tables: [{table.name}]` to match them there or, if they are "
                    f"diagnoses that only look alike, `source_code_tables: [{', '.join(CODED_TABLES)}]`."
                )
    if faults:
        raise InputError(*faults)
