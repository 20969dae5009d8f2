"""The reference's index dates, eligibility and follow-up. A `person` is a `reference.Person`."""

import math
from datetime import date, timedelta

STILL_PATIENT = 32220


def known_end(start, end, as_of):
    is_placeholder = end and end.year >= 2049 and end.year - start.year > 20
    return end if end and start <= end <= as_of and not is_placeholder else None


def own_end(event):
    is_open = event.get("visit_type_concept_id") == STILL_PATIENT
    return None if is_open else known_end(event["start"], event["given_end"], date.max)


def without_transfers(events, parts, counts_from):
    """The events, where of those that are `parts` of one stay only the first day's are left, with its end."""

    def day_of(part):
        return part.get(counts_from, part["start"])

    def covers_to(part):
        return part["end"] if 0 <= (part["end"] - part["start"]).days <= 365 else part["start"]

    ends_by_admission = {}
    for day in sorted(set(map(day_of, parts))):
        of_day = [part for part in parts if day_of(part) == day]
        start = min(part["start"] for part in of_day)
        if not any(day_of(part) < day and start <= covers_to(part) for part in parts):
            ends = ends_by_admission[day] = []
        ends.append(max(filter(None, map(own_end, of_day)), default=None))
    kept = [event for event in events if event not in parts]
    for event in events:
        if event in parts and (ends := ends_by_admission.get(day_of(event))):
            kept.append(event | {"stay_end": None if None in ends else max(ends)})
    return kept


def index_dates(person, study, as_of):
    """Each index date, with the latest known end of the rows that gave it."""
    index, ends = study["index"], {}
    for rule in index.get("first_of") or index["every"]:
        spans = []
        for event in person.events_of(rule, study["sets"]):
            end = own_end(event) and event.get("stay_end", own_end(event))
            spans.append((event["start"], known_end(event["start"], end, as_of)))
        for start, end in spans:
            on = end if rule.get("at") == "end" else start
            if rule.get("at") == "end" and on and another_goes_on(on, spans):
                continue
            if not on or on > person.last_day or on.year < (person.row.get("year_of_birth") or 0):
                continue
            if "visit_within" not in rule or has_visit_near(person, on, timedelta(rule["visit_within"])):
                ends.setdefault(on, []).extend([min(end, person.last_day)] if end else [])
    kept = []
    for on in sorted(ends):
        if not kept or ("every" in index and (on - kept[-1]).days > index.get("gap", 0)):
            kept.append(on)
    return [(on, max(ends[on], default=None)) for on in kept]


def another_goes_on(day, spans):
    first_start = min(start for start, end in spans if end == day)
    return any(
        start <= day < end if end else start == day or first_start < start <= day for start, end in spans
    )


def has_visit_near(person, on, reach):
    visits = [visit for visit in person.visits if visit["start"] <= person.last_day]
    return any(visit["start"] - reach <= on <= visit["end"] + reach for visit in visits)


def first_failed_rule(person, index, follow_up, study):
    for name, rule in study.get("eligibility", {}).items():
        observed_from = follow_up["observed_from"]
        conditions = [
            rule.get("min_age", 0) <= follow_up["age"] <= rule.get("max_age", math.inf),
            rule.get("sex", person.sex) == person.sex,
            rule.get("from_date", date.min) <= index <= rule.get("to_date", date.max),
        ]
        if "observed_before" in rule:
            conditions.append(observed_from is not None and observed_from <= -rule["observed_before"])
        if "set" in rule:
            events = person.events_of(rule, study["sets"], is_predictor=True)
            dates = {event.get("third_day") or person.known_on(event) for event in events}
            days = [(on - index).days for on in dates if on <= person.last_day]
            count = sum(rule.get("from", -math.inf) <= day <= rule.get("to", 0) for day in days)
            fewest = rule.get("at_least", 0 if "at_most" in rule else 1)
            conditions.append(fewest <= count <= rule.get("at_most", math.inf))
        if not all(conditions):
            return name
    return None


def followed_to(outcome, follow_up, data_end_day):
    limits = [data_end_day]
    if outcome["to"] != "end":
        limits.append(outcome["to"])
    if outcome.get("censor"):
        limits.append(follow_up["observed_to"])
    if follow_up["death_day"] is not None:
        limits.append(follow_up["death_day"])
    return None if None in limits else min(limits)
