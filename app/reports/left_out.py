"""Why a row is left out of an outcome's figures, in words."""

WHY_LEFT_OUT = {
    "died_before_window": "Died before the outcome could count",
    "no_index_end": "The index event, such as a stay, has no known end",
    "ended_before_window": "The index event, such as a stay, ended before the outcome could count",
    "after_data_end": "The data end before their follow-up is over",
    "before_coded_since": "Their follow-up began before the outcome's code was in use",
    "not_incident": "Already had the outcome",
    "not_followed": "Follow-up ended before the outcome could count",
    "short_follow_up": "Not followed for long enough",
    "silent_site": "At a site that never records the outcome",
    "blank_in_cohort_file": "The cohort file leaves the outcome blank",
    "no_date": "No date is given",
    "other": "Another of the outcomes is unknown, and this method needs them all",
}


def reason_in_words(reason: str) -> str:
    return WHY_LEFT_OUT.get(reason, reason.replace("_", " ").capitalize())
