"""A table's rows as a stored model takes them: each predictor typed and spelled as it was in training."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

import polars as pl
import polars.selectors as cs

from sequela.core.errors import InputError
from sequela.core.frames import Frame
from sequela.core.names import Names, as_list
from sequela.datasets.keyed import keyed_rows, predictor_kind, refuse_encoding, site_column
from sequela.datasets.persons import ID_NAMES, id_candidates
from sequela.etl.folder import KEY
from sequela.etl.sources.table import Kind, open_table
from sequela.etl.sources.workspace import ReadOptions
from sequela.modeling.data.columns import find_column
from sequela.modeling.data.dataset import KeyedRows
from sequela.modeling.data.values import spelled_as
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.stored_model import StoredModel


def table_rows(
    path: Path | Frame,
    model: StoredModel,
    *,
    id: str | None = None,
    reading: ReadOptions | None = None,
    null: Names = None,
    flags: Collection[str] = (),
) -> KeyedRows:
    """Read the columns that `model` needs, and no others.

    `flags` are the predictors that were all 0 and 1 in training. Only they may be written as yes and no:
    where training had 1 for yes and 2 for no, a no must not become 0.
    """
    table = open_table(path, reading or ReadOptions())
    refuse_encoding(table)
    found = model.find_predictors(table.columns, f"{path} lacks columns that the model needs")
    id_column, id_name = _id(table.columns, id, model)
    site, index_date = site_column(table.columns), find_column(table.columns, KEY[1:])

    kinds: dict[str, Kind] = {name: "any" for name in (site, index_date) if name}
    if index_date and table.is_header_only:
        kinds[index_date] = "date"
    for predictor in model.predictors:
        kinds[found[predictor.name]] = predictor_kind(predictor.is_text, predictor.name in flags)
    if id_column:
        kinds[id_column] = "id"
    typed = table.typed(kinds, [*as_list(model.settings.get("null")), *as_list(null)])
    # Without its date, a row would be taken for another of the same person.
    needed = {*found.values(), id_column, index_date if id_column else None}
    if faults := [fault.message for name, fault in typed.unreadable.items() if name in needed]:
        raise InputError(*faults)

    categories = known_values(model, ())
    predictors = {name: _as_trained(column, categories.get(name)) for name, column in found.items()}
    return keyed_rows(typed.rows, id_column, id_name, predictors)


def known_values(model: StoredModel, flags: Collection[str]) -> Mapping[str, list[str]]:
    """The values that the model tells apart, for each text predictor and each of `flags`."""
    if isinstance(model.fitted, JointModel):
        encoders = [model.fitted.encoder]
    else:
        encoders = [ensemble.input.encoder for ensemble in model.fitted.values()]
    known = {name: {"0", "1"} for name in flags}
    for encoder in encoders:
        for column in encoder.columns_:
            if "categories" in column:
                known.setdefault(column["name"], set()).update(filter(None, column["categories"]))
    return {name: sorted(values) for name, values in known.items()}


def _id(columns: list[str], option: str | None, model: StoredModel) -> tuple[str | None, str | None]:
    """The id's column, and its name in the scores. That name stays the same if the header's case changes."""
    if option:
        named = id_candidates(columns, option)
        return (named[0], option) if named else (None, None)
    for name in filter(None, (model.id_column, *ID_NAMES)):
        if column := find_column(columns, [name]):
            return column, name
    return None, None


def _as_trained(name: str, categories: list[str] | None) -> pl.Expr:
    column = cs.by_name(name).as_expr()
    if categories is None:
        return column
    return column.map_batches(partial(spelled_as, known=categories), pl.String, is_elementwise=True)
