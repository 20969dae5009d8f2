"""A dataset in time: which rows have a date, and when their labels became known."""

from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.modeling.data.dataset import Dataset


def dated_rows(data: Dataset) -> Dataset:
    """The rows that have a date, of a dataset with one label."""
    if data.labels.width > 1:
        raise InputError(f"backtest takes one label. Give --label one of {', '.join(data.labels.columns)}.")
    if "date" not in data.context or data.context["date"].null_count() == len(data):
        raise InputError("Say which column holds each row's date with --date. It cannot be all blank.")
    if not data.context["date"].has_nulls():
        return data
    log.warning("Rows with no date are left out.")
    return data.leave_out(data.context["date"].is_null().to_numpy(), "no_date")


def days_until_known(data: Dataset, gap: int | None) -> int:
    """The days from a row's date until its label is known: a build's outcome window, and then `gap`."""
    if not data.study:
        return gap or 0
    label = data.labels.columns[0]
    last_day = data.study["outcomes"][label].get("to")
    if last_day == "end":
        raise InputError(
            f"Outcome {label!r} runs to the data end, so every training label would see past the test "
            "month. Give it a last day (`to`) in the study, and build again."
        )
    if last_day == "index_end":
        if gap is None:
            raise InputError(
                f"Outcome {label!r} runs to `index_end`, which is another day in each row. Give the days "
                "by which the longest stay has ended with --gap."
            )
        return gap
    if last_day is None and gap is None:
        raise InputError(
            f"Outcome {label!r} comes from the cohort file, which does not say when it became known. "
            "Give the days after the index date with --gap."
        )
    return max(int(last_day or 0), 0) + (gap or 0)
