"""The reference's reading of an extract: its conventions, and where its data end."""

import math
from collections import Counter
from datetime import date, timedelta

MALE = {8507, 45880669, 1585846, 1585839, 45766034}
FEMALE = {8532, 45878463, 1585847, 1585840, 45766035}


def cleaned(rows):
    """The same rows with blank dates filled, placeholders blanked, and every death in `death`."""
    clean = rows.copy()
    for table in rows:
        clean[table] = [cleaned_row(row) for row in rows[table]]
    blank_ends_beyond_the_data(clean)
    clean["death"] = [row for row in clean["death"] if row.get("death_date")]
    listed = {row["person_id"] for row in clean["death"]}
    clean["death"] += [
        row for row in clean["person"] if row.get("death_date") and row["person_id"] not in listed
    ]
    return clean


def blank_ends_beyond_the_data(rows):
    """For extracts of under 1,000 visits, where none is taken for a stray."""
    known = {row["person_id"] for row in rows["person"]}
    starts = [row["visit_start_date"] for row in rows["visit_occurrence"] if row["person_id"] in known] or [
        row["condition_start_date"] for row in rows["condition_occurrence"] if row["person_id"] in known
    ]
    last_record = max(starts, default=date.max)
    for table in rows:
        for row in rows[table]:
            for name, end in row.items():
                if name.endswith("_end_date") and end and (table.startswith("visit") or end.year >= 2030):
                    start = row.get(name.replace("_end_", "_start_")) or row[name.replace("_end_", "_")]
                    years = 1 if table.startswith("visit") else 3
                    row[name] = None if (end - max(start, last_record)).days > 365 * years else end


def cleaned_row(row):
    row = dict(row)
    born = row.pop("birth_datetime", None)
    if born and (row.get("year_of_birth") or born.year) == born.year:
        row["year_of_birth"] = born.year
        row["month_of_birth"] = row.get("month_of_birth") or born.month
        row["day_of_birth"] = row.get("day_of_birth") or born.day
    for twin in [name for name in row if name.endswith("_datetime")]:
        name, value = twin.removesuffix("time"), row.pop(twin)
        row[name] = row.get(name) or value
    for name, end in row.items():
        if name.endswith("_end_date") and end:
            start = row.get(name.replace("_end_", "_start_")) or row.get(name.replace("_end_", "_"))
            is_far = end.year >= 2049 and end.year - start.year > 20
            is_zero = end <= date(1900, 1, 1) or end == date(1970, 1, 1) < start
            row[name] = None if is_far or is_zero else end
    death = row.get("death_date")
    if death and (death <= date(1900, 1, 1) or death.year >= 2900 or death == date(2099, 12, 31)):
        row["death_date"] = None
    return row


def sex_of(person):
    for column in ("sex_at_birth_concept_id", "gender_concept_id"):
        if person.get(column) in MALE | FEMALE:
            return "male" if person[column] in MALE else "female"
    return "unknown"


def data_end(persons, as_of, shift):
    """For one site with no manifest. `date.max` stands for an end that is not known."""
    dates = [[e["start"] for e in p.events if e["start"] <= p.last_day] for p in persons.values()]
    periods = {(number, *period) for number, person in persons.items() for period in person.periods}
    stated = nearly_latest([end or date.max for _, _, end in periods])
    if stated in (None, date.max):
        closed = nearly_latest([end for _, _, end in periods if end])
        last_event = nearly_latest([max(own) for own in dates if own])
        stated = max(filter(None, [closed, last_event]), default=date.max)
    stated = min(stated, as_of)
    if stated == date.max or len(persons) < 15:
        return stated
    visit_days = {
        (number, v["start"]) for number, p in persons.items() for v in p.visits if v["start"] <= p.last_day
    }
    visits = Counter((stated - on).days for _, on in visit_days)
    enough = sum(visits[ago] for ago in range(365)) / 365 / 4
    if sum(visits[ago] >= max(enough, 1) for ago in range(10)) > 5:
        return stated
    daily = Counter(on.toordinal() for own in dates for on in set(own) if on <= stated)
    last = end_of_events(daily, stated.toordinal())
    if last is None:
        return stated
    recent = set(sorted(day for day in daily if day <= last)[-60:]) | set(range(last - 180, last + 1))
    seen = sum(any(on.toordinal() in recent for on in own) for own in dates)
    return stated if seen < 15 else date.fromordinal(last) - timedelta(shift)


def nearly_latest(ends):
    return sorted(ends)[max(1, math.floor(0.99 * len(ends))) - 1] if ends else None


def end_of_events(daily, stated):
    days, total = sorted(daily), sum(daily.values())
    for count in range(30, len(days) + 1):
        earlier, later = days[:count], days[count:]
        day, recent = earlier[-1], earlier[-60:]
        if stated - day <= 10 or sum(daily[other] for other in later) > 0.02 * total + 5:
            continue
        full_day = sorted(daily[other] for other in recent)[len(recent) * 9 // 10]
        capped = {other: min(daily[other], full_day) for other in days}
        rate = min(sum(capped[other] for other in own) / (day - own[0] + 1) for own in (recent, recent[-10:]))
        stray_rate = 0.02 * rate
        if stated - day > 180:
            yearly = sum(daily[other] for other in earlier if other > day - 365) / 365
            stray_rate = max(stray_rate, min(0.004 * yearly, rate / 5))
        strays, span = sorted(later, key=lambda other: -capped[other])[3:], day - recent[0] + 1
        stretches = (sum(capped[other] for other in strays if 0 <= other - first < span) for first in later)
        if any(rows > stray_rate * span + 2 for rows in stretches):
            continue
        last, best, rows = day, 0, 0
        for other in later:
            rows += capped[other]
            if (surplus := rows - 5 * stray_rate * (other - day)) > best:
                last, best = other, surplus
        return last if stated - last > normal_silence([other for other in days if other <= last]) else None
    return None


def normal_silence(days):
    silences = {day: day - days[place] - 1 for place, day in enumerate(days[1:])}
    of_late = sorted(list(silences.values())[-59:])
    of_two_years = sorted([0, 0, *(length for day, length in silences.items() if day > days[-1] - 730)])
    return max(10, 4 * of_late[-2], 1.5 * of_two_years[-2])
