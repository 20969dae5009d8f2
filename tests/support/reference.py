"""The build's rules in plain Python, a row and a day at a time. It imports nothing of the product."""

import math
from collections import Counter
from datetime import date, timedelta

from support import reference_cohort, reference_extract

EVENT_COLUMNS = {
    "condition_occurrence": ("condition_concept_id", "condition_start_date", "condition_end_date"),
    "observation": ("observation_concept_id", "observation_date", None),
    "procedure_occurrence": ("procedure_concept_id", "procedure_date", "procedure_end_date"),
    "device_exposure": ("device_concept_id", "device_exposure_start_date", "device_exposure_end_date"),
    "drug_exposure": ("drug_concept_id", "drug_exposure_start_date", "drug_exposure_end_date"),
    "measurement": ("measurement_concept_id", "measurement_date", None),
    "visit_occurrence": ("visit_concept_id", "visit_start_date", "visit_end_date"),
}
SAYS_NO = {4188540, 45878245, 4132135, 45884086, 9189, 9190, 45878583, 45880296, 36309158, 45884092}
BILLED_TYPES = {32821, 32019, 32810, 38000200}
DISCHARGE_STATUSES = {32896, 4230359}
OUTPATIENT_VISITS = {9202}
VISIT_KINDS = {9201, 9202}
HOSPITAL_STAYS = {9201, 32037}
CODED = {4135493: "abnormal", 45878745: "abnormal", 45884153: "normal", 4124457: "normal"}
CODED |= dict.fromkeys((45876384, 4328749, 4155142), "high") | dict.fromkeys(
    (45881666, 4267416, 4155143), "low"
)
ABNORMAL = {"low", "high", "abnormal"}
OPERATORS = {4171756: "<", 4171754: "<=", 4172704: ">", 4171755: ">="}
# The reference's labs are all in g/dL.
TO_GRAMS_PER_DECILITRE = {8713: 1, 8636: 0.1}
RACES = {8657: "american_indian", 8515: "asian", 8516: "black", 8557: "pacific_islander", 8527: "white"}
RACES |= {8522: "other", 45878142: "other"}


def build(rows, study, as_of=date.max, max_shift=0, cohort=None):
    """Each table as a dict from its key to its other values."""
    rows = reference_extract.cleaned(rows)
    persons = {row["person_id"]: Person(row, rows, as_of, study) for row in rows["person"]}
    data_end = reference_extract.data_end(persons, as_of, max_shift)
    tables = {"cohort": {}, "features": {}, "windows": {}, "outcomes": {}, "losses": {}}
    tables |= {"ineligible": {}, "followed_to": {}}
    if cohort is None:
        cohort = [
            (person_id, *dates)
            for person_id, person in persons.items()
            for dates in reference_cohort.index_dates(person, study, as_of)
        ]
    for person_id, index, *given_end in cohort:
        key, person = (person_id, index), persons.get(person_id)
        if not person or person.age(index) is None:
            continue
        if index > person.last_day or index.year < (person.row.get("year_of_birth") or 0):
            continue
        follow_up = person.follow_up(index, data_end, study)
        end = reference_cohort.known_end(index, *given_end or [None], as_of)
        follow_up["end_day"] = (end - index).days if end else None
        if failed := reference_cohort.first_failed_rule(person, index, follow_up, study):
            tables["ineligible"][key] = failed
            continue
        tables["cohort"][key] = follow_up
        tables["features"][key] = {}
        for name, feature in study["features"].items():
            states = person.states_by_day(feature, study["sets"][name], index)
            tables["features"][key] |= predictors(name, feature, states, study["periods"])
            for window, value in windows(states, study["windows"]).items():
                tables["windows"][*key, window, name] = value
        for name, outcome in study["outcomes"].items():
            rule = outcome | {"to": follow_up["end_day"]} if outcome["to"] == "index_end" else outcome
            index_rules = study["index"].get("first_of") or study["index"]["every"]
            is_own = rule.get("set", name) in [each["set"] for each in index_rules]
            rule = rule | {"in_stay": outcome["to"] == "index_end" and not is_own}
            events = [] if rule.get("death") else person.events_of({"set": name} | rule, study["sets"])
            value = person.outcome(rule, events, index, data_end, max_shift, follow_up["observed_to"])
            tables["outcomes"][*key, name] = value
            tables["losses"][*key, name] = person.losses(rule, index, data_end, max_shift, value[0])
            last_known = None if data_end == date.max else (data_end - index).days - max_shift
            tables["followed_to"][*key, name] = reference_cohort.followed_to(rule, follow_up, last_known)
    return tables


def predictors(name, feature, states, periods):
    values = {}
    for period in feature.get("periods", periods):
        first, last = periods[period].get("from", -math.inf), periods[period]["to"]
        days = [day for day in states if first <= day <= last and states[day] & {"present", "abnormal"}]
        values[f"{name}__{period}"] = len(days) if feature.get("count") else int(bool(days))
    return values


def windows(states, wanted):
    found = {}
    for window, days in Counter(math.floor(day / 28) for day in states).items():
        if wanted["first"] <= window <= wanted["last"]:
            seen = set().union(*(states.get(day, ()) for day in range(28 * window, 28 * window + 28)))
            found[window] = next(s for s in ("present", "abnormal", "normal", "unknown") if s in seen), days
    return found


def is_billed(event):
    return (
        event.get("condition_type_concept_id") in BILLED_TYPES
        or event.get("condition_status_concept_id") in DISCHARGE_STATUSES
    )


def is_ruled_out(event):
    words = (event.get("condition_status_source_value") or "").lower().replace("-", " ").strip()
    return event.get("condition_status_concept_id") in SAYS_NO or words in ("ruled out", "refuted")


def in_set(event, members):
    table = event["table"]
    prefix = table.split("_")[0] if table in EVENT_COLUMNS else None
    source_concept = code = None
    if table in members.get("source_concept_tables", EVENT_COLUMNS):
        source_concept = event.get(f"{prefix}_source_concept_id")
    if table in members.get("source_code_tables", ["condition_occurrence", "observation"]):
        code = (event.get(f"{prefix}_source_value") or "").strip().lower().replace(".", "")
    if source_concept in members.get("ignore_source_concepts", []):
        return False
    return (
        event["concept"] in members.get("concepts", [])
        or source_concept in members.get("source_concepts", [])
        or code in [known.lower().replace(".", "") for known in members.get("source_codes", [])]
    )


class Person:
    def __init__(self, row, rows, as_of, study):
        def own(table):
            return [other for other in rows[table] if other["person_id"] == row["person_id"]]

        self.row, self.as_of = row, as_of
        self.sex = reference_extract.sex_of(row)
        self.death = max((d["death_date"] for d in own("death") if d["death_date"] <= as_of), default=None)
        self.last_day = self.death or as_of
        self.periods = [tuple(period.values())[1:] for period in own("observation_period")]
        self.events = [
            event | {"table": table, "concept": event[concept], "start": event[start], "end": event.get(end)}
            for table, (concept, start, end) in EVENT_COLUMNS.items()
            for event in own(table)
        ]
        for event in self.events:
            event["given_end"] = event["end"]
            event["end"] = max(event["start"], event["end"] or event["start"])
        self.visits = [event for event in self.events if event["table"] == "visit_occurrence"]
        self.all_at_discharge = study.get("inpatient_diagnoses") == "at_discharge"
        self.unit_stays = [
            {
                "table": "visit_detail",
                "concept": stay["visit_detail_concept_id"],
                "start": stay["visit_detail_start_date"],
                "end": stay.get("visit_detail_end_date") or stay["visit_detail_start_date"],
                "given_end": stay.get("visit_detail_end_date"),
                "visit_occurrence_id": stay.get("visit_occurrence_id"),
            }
            for stay in own("visit_detail")
            if stay["visit_detail_concept_id"] not in VISIT_KINDS
        ]

    def matches(self, members, span=False, is_predictor=True):
        """The rows in a set, without those ruled out and, unless days are counted, the transfers."""
        counts_from = "third_day" if is_predictor else "start"
        found = [event for event in self.events if in_set(event, members) and not is_ruled_out(event)]
        stays = [stay for stay in self.unit_stays if in_set(stay, members)]
        long_stays, outside_visits = self.long_stays(members), []
        for stay in stays:
            within_visit = any(
                visit["start"] <= stay["start"]
                and (
                    stay["start"] <= visit["end"]
                    or visit["visit_occurrence_id"] == stay["visit_occurrence_id"]
                )
                for visit in self.visits
                if in_set(visit, members)
            )
            within_visit |= any(visit[counts_from] <= stay["start"] <= visit["end"] for visit in long_stays)
            within_stay = any(other["start"] < stay["start"] <= other["end"] for other in stays)
            if not within_visit:
                outside_visits.append(stay)
            if span or not (within_visit or within_stay):
                found.append(stay)
        if span:
            return found + long_stays
        in_hospital = [v for v in self.visits if v["concept"] in HOSPITAL_STAYS and in_set(v, members)]
        return reference_cohort.without_transfers(
            found + long_stays, in_hospital + long_stays + outside_visits, counts_from
        )

    def long_stays(self, members):
        own = [visit for visit in self.visits if visit["concept"] in members.get("concepts", [])]
        found = []
        for visit in self.visits:
            third_day, nights = visit["start"] + timedelta(2), (visit["end"] - visit["start"]).days
            is_long = visit["concept"] in members.get("long_visits", []) and 2 <= nights <= 365
            is_doubled = any(other["start"] <= third_day <= (other["given_end"] or date.min) for other in own)
            if is_long and third_day <= self.as_of and not is_doubled:
                found.append(visit | {"third_day": third_day})
        return found

    def age(self, on):
        birthday = self.row.get("month_of_birth") or 7, self.row.get("day_of_birth") or 1
        years = on.year - (self.row.get("year_of_birth") or 0) - ((on.month, on.day) < birthday)
        if years > 120:
            return 90 if self.row.get("is_age_90_or_older") else None
        return max(0, years)

    def events_of(self, rule, sets, is_predictor=False):
        """The rows that count for an index rule, an eligibility rule or an outcome, censored or not."""
        found = []
        for event in self.matches(sets[rule["set"]], is_predictor=is_predictor):
            value = event.get("value_as_concept_id")
            if "lab" in rule:
                wanted = {rule["state"]} if "state" in rule else ABNORMAL
                state = verdict(event, rule["lab"], self.sex, self.age(event["start"]))
                counts = event["table"] == "measurement" and state in wanted
            elif "result" in rule:
                counts = value in sets[rule["result"]]["concepts"]
            else:
                counts = rule.get("any_result") or value not in SAYS_NO
            if counts:
                found.append(event)
        return found

    def follow_up(self, index, data_end, study):
        observed = set()
        for start, end in self.periods:
            end = min(max(start, end or date.max), self.last_day, data_end)
            observed.update(range((start - index).days, (end - index).days + 1))
        first = last = 0 if 0 in observed else None
        while first is not None and first - 1 in observed:
            first -= 1
        while last is not None and last + 1 in observed:
            last += 1
        hispanic = self.row.get("ethnicity_concept_id") == 38003563
        return {
            "age": self.age(index),
            "sex": self.sex,
            "race": "hispanic" if hispanic else RACES.get(self.row.get("race_concept_id"), "unknown"),
            "observed_from": first,
            "observed_to": last,
            "death_day": (self.death - index).days if self.death else None,
            "features_complete": data_end != date.max
            and max(period["to"] for period in study["periods"].values()) <= (data_end - index).days,
        }

    def known_on(self, event):
        if event["table"] != "condition_occurrence":
            return event["start"]
        stays = [v for v in self.visits if v["visit_occurrence_id"] == event.get("visit_occurrence_id")]
        if not is_billed(event):
            stays = [v for v in stays if self.all_at_discharge and v["concept"] not in OUTPATIENT_VISITS]
        return max([event["start"], *(visit["end"] for visit in stays)])

    def states_by_day(self, feature, members, index):
        states = {}
        for event in self.matches(members, feature.get("span")):
            if "lab" in feature:
                if event["table"] != "measurement":
                    continue
                state = verdict(event, feature["lab"], self.sex, self.age(event["start"]))
                state = "abnormal" if state in ABNORMAL else state
            elif event.get("value_as_concept_id") in SAYS_NO and not feature.get("any_result"):
                continue
            else:
                state = "present"
            start = event.get("third_day") or self.known_on(event)
            end = min(max(start, event["end"]) if feature.get("span") else start, self.last_day)
            for day in range((start - index).days, (end - index).days + 1):
                states.setdefault(day, set()).add(state)
        return states

    def losses(self, rule, index, data_end, shift, label):
        """Whether the person died inside the window, and whether they are a non-case with no later record."""
        opens = index + timedelta(rule["from"])
        if self.death and rule["to"] is None:
            return False, False
        if self.death:
            closes = data_end - timedelta(shift) if rule["to"] == "end" else index + timedelta(rule["to"])
            return opens <= self.death <= closes, False
        return False, label == 0 and not any(opens <= e["start"] <= self.last_day for e in self.events)

    def outcome(self, rule, events, index, data_end, shift, observed_to):
        """The value, and the first day with an event in the window. `to` is None for an unknown end."""
        death_day = (self.death - index).days if self.death else None
        if rule.get("death"):
            days = [] if death_day is None else [death_day]
        else:
            kept_until = date.min if rule["in_stay"] else index
            days = []
            for event in events:
                if event["start"] <= self.last_day and self.known_on(event) <= self.as_of:
                    known_on = min(self.known_on(event), self.last_day)
                    days.append(((event["start"] if event["start"] <= kept_until else known_on) - index).days)
        end_day = -math.inf if data_end == date.max else (data_end - index).days - shift
        first, last = rule["from"], end_day if rule["to"] == "end" else rule["to"]
        last = math.inf if last is None else last
        event_day = min((day for day in days if first <= day <= last), default=None)
        needed = rule.get("observed_through")
        unknown = (
            (death_day is not None and death_day < first)
            or not first <= last <= end_day
            or ("coded_since" in rule and index + timedelta(first) < rule["coded_since"] + timedelta(shift))
            or (rule.get("incident") and any(day < first for day in days))
            or (needed is not None and (observed_to is None or death_day != observed_to < needed))
        )
        return None if unknown else int(event_day is not None), event_day


def verdict(row, lab, sex, age):
    def number(column):
        value = row.get(column)
        return value if value is not None and math.isfinite(value) else None

    def in_lab_unit(value, unit):
        factor = TO_GRAMS_PER_DECILITRE.get(unit) if unit else int(lab.get("assume_unit", False))
        return value * factor if factor and value is not None else None

    operator = OPERATORS.get(row.get("operator_concept_id"), "=")
    raw, low, high = number("value_as_number"), number("range_low"), number("range_high")
    converted = in_lab_unit(raw, row.get("unit_concept_id"))
    if converted is None:
        converted = in_lab_unit(number("harmonized_value_as_number"), row.get("harmonized_unit_concept_id"))
    if converted is not None and compare(operator, converted, *lab["plausible"]) in ABNORMAL:
        return "unknown"

    result = None
    if raw is not None and (low or high) and not (low is not None and high is not None and low > high):
        result = compare(operator, raw, low, high)
    elif converted is not None:
        sexes = [sex] if first_range(lab, sex, age) else ["male", "female"] if sex == "unknown" else []
        ranges = [first_range(lab, each, age) for each in sexes]
        results = {r and compare(operator, converted, r.get("low"), r.get("high")) for r in ranges}
        if len(results) == 1:
            result = results.pop()
        elif results == {"low", "high"}:
            result = "abnormal"
    return result or CODED.get(row.get("value_as_concept_id"), "unknown")


def first_range(lab, sex, age):
    for normal in lab["ranges"]:
        if normal.get("sex", sex) == sex and normal.get("min_age", 0) <= age <= normal.get("max_age", age):
            return normal
    return None


def compare(operator, value, low, high):
    for bound in (low, high):
        if bound is not None and math.isclose(value, bound, rel_tol=1e-6):
            value = bound
    floor, ceiling = -math.inf if low is None else low, math.inf if high is None else high
    abnormal, normal = {
        "=": (not floor <= value <= ceiling, True),
        "<": (value <= floor, value <= ceiling and not low),
        "<=": (value < floor, value <= ceiling and not low),
        ">": (value >= ceiling, value >= floor and high is None),
        ">=": (value > ceiling, value >= floor and high is None),
    }[operator]
    if abnormal:
        return "low" if operator in ("<", "<=") or (operator == "=" and value < floor) else "high"
    return "normal" if normal else None
