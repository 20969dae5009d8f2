"""The date of a run that was given none."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from sequela.scoring.runs import RunRecord

# A run this soon after another is a retry, and must get that run's alerts again. A later one is a new night.
_SAME_NIGHT = timedelta(hours=12)


def default_run_date(data_end: date, model_id: str, runs: Iterable[RunRecord], now: datetime) -> date:
    """The data end or, if the folder's earlier nights have reached that, the day after the last of them.

    If the data have not moved on, their end names an earlier night's run, and a job would send its alerts
    again. Nor may the run take a free date before the last, or it would not be the folder's newest.
    """
    dates_to_pass = []
    for run in runs:
        is_earlier_night = now - run.finished > _SAME_NIGHT
        is_own, had_newer_data = run.model_id == model_id, (run.data_end or data_end) > data_end
        if not data_end <= run.as_of <= now.date():
            continue
        if is_own and had_newer_data:
            return data_end  # These are old data, which must not pass for the newest.
        # Two models can share a date, since each has its own file.
        if is_earlier_night and not had_newer_data and (is_own or run.as_of > data_end):
            dates_to_pass.append(run.as_of)
    return min(max(dates_to_pass) + timedelta(days=1), now.date()) if dates_to_pass else data_end
