"""The date of a run that was given none."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from sequela.core.errors import QualityGateError
from sequela.scoring.runs import RunRecord

# A run this soon after another is a retry, and must get that run's alerts again. A later one is a new night.
_SAME_NIGHT = timedelta(hours=12)


def default_run_date(data_end: date, model_id: str, runs: Iterable[RunRecord], now: datetime) -> date:
    """The data end or, if the folder's earlier nights have reached that, the day after the last of them.

    If the data have not moved on, their end names an earlier night's run, and a job would send its alerts
    again. Nor may the run take a free date before the last, or it would not be the folder's newest.
    """
    since_data_end = [run for run in runs if data_end <= run.as_of <= now.date()]
    with_newer_data = [run for run in since_data_end if run.data_end and run.data_end > data_end]
    earlier_nights = [
        run for run in since_data_end if now - run.finished > _SAME_NIGHT and run not in with_newer_data
    ]
    if any(run.model_id == model_id for run in with_newer_data):
        # Old data must not pass for the newest, so they keep their own date if it is free.
        if any(run.model_id == model_id and run.as_of == data_end for run in earlier_nights):
            raise QualityGateError(
                f"The data end on {data_end}, and this model has already scored newer ones. The run would "
                "replace an earlier night's and raise its alerts again, so nothing was published. Supply "
                f"the current data or, to run that night again, add --as-of {data_end}."
            )
        return data_end
    # Another model's run may share the data end, since each has its own file.
    taken = [run.as_of for run in earlier_nights if run.model_id == model_id or run.as_of > data_end]
    return min(max(taken) + timedelta(days=1), now.date()) if taken else data_end
