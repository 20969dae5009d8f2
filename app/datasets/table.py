"""A user's table as a `Dataset`."""

from dataclasses import replace

import polars as pl
import polars.selectors as cs

from sequela.core.errors import InputError
from sequela.core.names import as_list
from sequela.core.progress import log
from sequela.datasets import persons
from sequela.datasets.keyed import SITE_COLUMNS, keyed_rows, predictor_kind
from sequela.datasets.predictors import check_categories, stop_at_giveaways
from sequela.datasets.race import holds_races, race_columns
from sequela.datasets.request import Request, choose_columns, keep_rows
from sequela.datasets.timing import TimingColumns, labels_at_horizon
from sequela.etl.sources.table import Kind, Table, Unreadable
from sequela.modeling.data import roles
from sequela.modeling.data.columns import find_column, matching, picks, spelled_out
from sequela.modeling.data.dataset import Dataset, ids_as_text
from sequela.modeling.data.labels import absent_values, read_label
from sequela.modeling.data.strata import Strata
from sequela.modeling.data.values import BLANK, is_text, plain_text

_AUDITED = {
    "age": ("age",),
    "sex": ("sex", "gender"),
    "race": ("race", "race_ethnicity", "ethnicity"),
    "site": SITE_COLUMNS,
}


def from_table(table: Table, request: Request) -> Dataset:
    labels = _label_columns(table.columns, request)
    timing = request.timing and TimingColumns.find(request.timing, table.columns, labels)
    of_follow_up = [name for name in timing.names if name not in labels] if timing else []
    others = [name for name in table.columns if name not in labels and name not in of_follow_up]
    id_candidates = persons.id_candidates(others, request.options.id)
    date_column = matching([request.date], others, "--date")[0] if request.date else None
    typed = table.typed(
        _kinds(table.columns, id_candidates, date_column, request), as_list(request.options.null)
    )
    frame = table.collect(typed.rows)
    if frame.is_empty():
        raise InputError("The table has a header and no rows.")

    reasons = {name: _why_not(frame[name], typed.unreadable.get(name)) for name in others}
    id_column, like_ids = _find_id(frame, id_candidates, reasons, labels, request)
    reasons |= dict.fromkeys(filter(None, [id_column, *like_ids]), roles.AN_ID)
    named = spelled_out(request.features, others)
    of_race = race_columns(frame, others)
    predictors, not_used, strata = choose_columns(table.columns, reasons, named, of_race, request)
    if request.wants_dates and not date_column:
        date_column = _only_date(frame, typed.unreadable, request)
    # A label that holds a stray word is left to `read_label`, unless two columns have its name.
    used = {*predictors, *of_follow_up, id_column, date_column, *table.cells.repeated.intersection(labels)}
    faults = [fault.message for name, fault in typed.unreadable.items() if name in used]
    for name in predictors:
        if reasons[name] == roles.NO_SINGLE_VALUE:
            faults.append(
                f"Column {name!r} holds {reasons[name]}, so it cannot be a predictor. Leave it out."
            )
    if faults:
        raise InputError(*faults)

    y, classes = _read_labels(frame.select(cs.by_name(labels)), request)
    endings = timing.endings(frame, y.to_series()) if timing else None
    known = y if endings is None else endings.select(pl.col("ending").alias(labels[0]))
    labelled, kept, control_weight = keep_rows(known, request)
    times = timing.follow_up(endings.filter(kept)) if timing and endings is not None else None
    context = _context(frame, date_column or _only_date(frame, {}, request), others, of_race)
    keys = frame[[id_column]] if id_column else pl.select(row=pl.int_range(1, frame.height + 1))
    no_reason = pl.repeat(None, frame.height, dtype=pl.String, eager=True).alias("null_reason")
    dataset = Dataset(
        features=pl.DataFrame([_compact(frame[name]).filter(kept) for name in predictors]),
        labels=labels_at_horizon(times, labels[0]) if times else y.filter(kept),
        times=times,
        keys=keys.filter(kept),
        persons=persons.person_numbers(keys.to_series())[kept],
        context=context.filter(kept) if context.width else context,
        left_out=pl.DataFrame([*context, no_reason, ids_as_text(keys)]).filter(~labelled),
        strata=_numeric_strata(strata, frame, request),
        classes=classes,
        not_used=not_used | dict.fromkeys(of_follow_up, "part of the outcome"),
        of_race=frozenset(of_race),
        control_weight=control_weight,
        id_column=id_column,
    )
    if request.like:
        return dataset
    dataset = check_categories(dataset, named, request.options.min_cell)
    stop_at_giveaways(dataset, request.features)
    columns = {name: cs.by_name(name).as_expr() for name in dataset.features.columns}
    return replace(dataset, source_rows=keyed_rows(typed.rows, id_column, id_column, columns))


def _label_columns(columns: list[str], request: Request) -> list[str]:
    if request.labels:
        return matching(request.labels, columns, "--label")
    if l3c_label := find_column(columns, [roles.L3C_LABEL]):
        return [l3c_label]
    # The columns are not listed: in a file with no header, their names would be a patient's values.
    raise InputError("Say which column to predict with --label.")


def _kinds(columns: list[str], ids: list[str], date_column: str | None, request: Request) -> dict[str, Kind]:
    kinds: dict[str, Kind] = dict.fromkeys(columns, "any")
    kinds |= dict.fromkeys(ids, "id")
    if request.like:
        for trained in request.like.features:
            is_flag = trained.dtype == pl.Boolean or (trained.dtype.is_numeric() and _is_zero_or_one(trained))
            kinds |= dict.fromkeys(
                picks(trained.name, columns), predictor_kind(is_text(trained.dtype), is_flag)
            )
    else:
        kinds |= dict.fromkeys(matching(as_list(request.options.text), columns, "--text"), "text")
    if date_column:
        kinds[date_column] = "date"
    return kinds


def _is_zero_or_one(column: pl.Series) -> bool:
    return ((column == 0) | (column == 1)).all()


def _why_not(column: pl.Series, unreadable: Unreadable | None) -> str | None:
    """An unreadable column is judged by what it was meant to be, so that its fault is not passed over."""
    if unreadable is None:
        return roles.why_no_predictor(column)
    return roles.why_not_by_name(column.name) or (roles.A_DATE if unreadable.meant_as == "date" else None)


def _find_id(
    frame: pl.DataFrame,
    candidates: list[str],
    reasons: dict[str, str | None],
    labels: list[str],
    request: Request,
) -> tuple[str | None, list[str]]:
    option, like = request.options.id, request.like
    if persons.means_no_id(option, frame.columns):
        return None, []
    id_column = candidates[0] if option else persons.usual_id(frame, candidates)
    if like:
        id_column = (like.id_column and find_column(frame.columns, [like.id_column])) or id_column
        others = {name: reason for name, reason in reasons.items() if name not in like.features}
        return id_column or persons.repeating_id(frame, others, labels), []
    return persons.settle_id(frame, id_column, reasons, labels, is_given=bool(option))


def _only_date(frame: pl.DataFrame, unreadable: dict[str, Unreadable], request: Request) -> str | None:
    ignored = matching(request.ignore, frame.columns, "--ignore")
    dates = [name for name, dtype in frame.schema.items() if dtype in (pl.Date, pl.Datetime)]
    dates += [name for name, fault in unreadable.items() if fault.meant_as == "date"]
    dates = [name for name in dates if name not in ignored]
    return dates[0] if len(dates) == 1 else None


def _read_labels(labels: pl.DataFrame, request: Request) -> tuple[pl.DataFrame, dict[str, tuple[str, ...]]]:
    positive, negative = as_list(request.options.positive), as_list(request.options.negative)
    if faults := absent_values(positive, labels, "--positive") + absent_values(
        negative, labels, "--negative"
    ):
        raise InputError(*faults)
    columns, classes = [], {}
    for label in labels:
        column, names = read_label(
            label, positive, negative, multiclass=request.multiclass and labels.width == 1
        )
        columns.append(column.alias(label.name))
        if names:
            classes[label.name] = names
    return pl.DataFrame(columns), classes


def _numeric_strata(strata: Strata | None, frame: pl.DataFrame, request: Request) -> Strata | None:
    if strata is None or frame[strata.column].dtype.is_numeric():
        return strata
    if request.strata:
        raise InputError(f"--strata needs numbers, and column {strata.column!r} holds none.")
    log.warning(f"Column {strata.column!r} holds categories and not numbers, so there are no age strata.")
    return None


def _compact(column: pl.Series) -> pl.Series:
    return column.shrink_dtype() if column.dtype.is_integer() else column


def _context(
    frame: pl.DataFrame, date_column: str | None, columns: list[str], of_race: list[str]
) -> pl.DataFrame:
    found = [frame[date_column].cast(pl.Date).alias("date")] if date_column else []
    for role, usual_names in _AUDITED.items():
        name = find_column(columns, usual_names)
        if role == "race" and not name:
            name = next((name for name in of_race if holds_races(frame[name])), None)
        if name and role != "age":
            found.append(plain_text(frame[name]).replace(BLANK, None).alias(role))
        elif name and frame[name].dtype.is_numeric():
            found.append(frame[name].cast(pl.Float64).alias(role))
    return pl.DataFrame(found)
