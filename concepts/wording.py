"""A study's population, features and outcomes in plain words, for reports and for `study show`."""

from sequela.concepts.event_filter import EventFilter
from sequela.concepts.study import EligibilityRule, Index, IndexRule, Outcome, Study

_LEFT_OUT = {
    "not_in_person": "Not in the person table",
    "excluded_site": "At an excluded site",
    "no_age": "No year of birth, or an age over 120",
    "no_index_date": "No event that gives an index date",
    "index_before_birth": "Index date before the birth year",
    "index_after_death": "Index date after death",
    "index_after_as_of": "Index date after the as-of date",
}


def left_out_because(study: Study) -> dict[str, str]:
    """What each row of the attrition says."""
    own = {
        name: f"Does not meet the rule “{name.replace('_', ' ')}” (required: {eligibility(rule)})"
        for name, rule in study.eligibility.items()
    }
    return _LEFT_OUT | own


def index_rule(rule: IndexRule) -> str:
    conditions = [f"a result of {rule.result}"] if rule.result else []
    if rule.visit_within is not None:
        conditions.append(f"a visit within {_days(rule.visit_within)}")
    text = f"{rule.set} with {' and '.join(conditions)}" if conditions else rule.set
    return f"{text}, at its end" if rule.at == "end" else text


def which_events(index: Index) -> str:
    """Which of the events that meet a rule are index dates."""
    if not index.every:
        return "the first such record"
    gap = f" that is over {_days(index.gap)} after the last index date" if index.gap else ""
    return f"every such record{gap}"


def eligibility(rule: EligibilityRule) -> str:
    """What an index date must meet."""
    conditions = {
        f"aged {rule.min_age} or more": rule.min_age,
        f"aged {rule.max_age} or less": rule.max_age,
        str(rule.sex): rule.sex,
        f"on or after {rule.from_date}": rule.from_date,
        f"on or before {rule.to_date}": rule.to_date,
        f"observed for the {_days(rule.observed_before or 0)} before": rule.observed_before,
    }
    parts = [text for text, setting in conditions.items() if setting is not None]
    if rule.set:
        span = f"from day {rule.first_day} to" if rule.first_day is not None else "up to"
        when = "on day" if rule.first_day == rule.last_day else f"{span} day"
        parts.append(f"{_how_many(rule)} {events(rule.set, rule)} {when} {rule.last_day}")
    return ", ".join(parts)


def plain_name(name: str, description: str | None = None) -> str:
    """The description of a part of a study, or else its name as words: `Kidney injury`."""
    text = description if description and description != name else name.replace("_", " ")
    # A word such as eGFR has its own capitals.
    return text[0].upper() + text[1:] if text.split()[0].islower() else text


def events(set_name: str, which: EventFilter) -> str:
    """The rows of a set that count."""
    if which.lab:
        return f"{f'a {which.state}' if which.state else 'an abnormal'} result of {set_name}"
    if which.result:
        return f"a result of {which.result} for {set_name}"
    return f"any result of {set_name}" if which.any_result else f"a record of {set_name}"


def window_end(outcome: Outcome) -> str:
    if outcome.ends_with_index:
        return "the end of the index event"
    return "the end of the data" if outcome.last_day == "end" else f"day {outcome.last_day}"


def _how_many(rule: EligibilityRule) -> str:
    if rule.at_most is None:
        return "with" if rule.fewest_days == 1 else f"at least {_days(rule.fewest_days)} with"
    if rule.fewest_days:
        return f"{rule.fewest_days} to {_days(rule.at_most)} with"
    return f"at most {_days(rule.at_most)} with" if rule.at_most else "without"


def _days(count: int) -> str:
    return f"{count} {'day' if count == 1 else 'days'}"
