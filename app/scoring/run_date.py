"""The date of a run that was given none."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from sequela.scoring.runs import RunRecord

# A run this soon after another is a retry, and must get that run's alerts again. A later one is a new night.
_SAME_NIGHT = timedelta(hours=12)


def default_run_date(data_end: date, runs: Iterable[RunRecord], now: datetime) -> date:
    """The data end, or the next date that no earlier night has taken. `runs` are one model's.

    If the data have not moved on, their end names last night's run, and a job would send its alerts again.
    """
    earlier_nights = {run.as_of: run for run in runs if now - run.finished > _SAME_NIGHT}
    run_date = data_end
    while run_date in earlier_nights and run_date < now.date():
        if (earlier_nights[run_date].data_end or data_end) > data_end:
            # That night had newer data, so these are old ones, which must not pass for the newest.
            return data_end
        run_date += timedelta(days=1)
    return run_date
