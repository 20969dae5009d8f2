"""Drift alarms. Each needs a change that is large, and beyond chance among thousands of nightly tests."""

from math import log

import polars as pl

from sequela.modeling.scoring.clusters import with_cluster_size
from sequela.modeling.scoring.tallies import GROUP, OF_PREDICTORS

ALARM_COLUMNS = ("site", "measure", "name", "scope", "expected", "observed", "count", "total")

# A likelihood-ratio statistic of 36 is six standard deviations: two in a billion by chance.
_BEYOND_CHANCE = 36
_FEWEST_ROWS = 5
_FEWEST_MISSED = 10
# The least difference in share, the least odds ratio, and how many rows count as one independent draw.
# One person's lab results are alike; those added since the last run come from many persons.
_SHARE_RULES = pl.DataFrame(
    [
        *((m, scope, 0.02, 2.0, 1) for m in ("rate", "blank") for scope in ("all", "recent")),
        *(("flag_rate", scope, 0.02, 1.5, 1) for scope in ("all", "recent")),
        ("no_verdict", "all", 0.15, 2.0, 3),
        *(("no_verdict", scope, 0.5, 2.0, 1) for scope in ("new", "week")),
        ("abnormal", "all", 0.2, 2.0, 3),
        *(("abnormal", scope, 0.4, 2.0, 3) for scope in ("new", "week")),
    ],
    ["measure", "scope", "least_difference", "least_ratio", "rows_per_draw"],
    orient="row",
)
_LEAST_DIFFERENCE = min(_SHARE_RULES["least_difference"].to_list())
# Volumes: the factor by which a table may move against the site's others, or in rows per person.
_AGAINST_OTHER_TABLES, _PER_PERSON = 1.5, 2.5
_FEWEST_NEW_ROWS, _STALLED, _SHRUNK = 50, 0.1, 0.1

_count, _total = pl.col("count"), pl.col("total")
_then, _total_then = pl.col("count_then"), pl.col("total_then")


def find_drift(
    training: pl.DataFrame,
    now: pl.DataFrame,
    last_run: pl.DataFrame | None = None,
    week_ago: pl.DataFrame | None = None,
) -> pl.DataFrame:
    """The alarms among tallies, largest change first, and one for each thing that moved.

    Earlier runs let the rows added since stand alone: a night's, and for small sites a week's.
    Where persons have several rows, `training` and `now` must be `clustered`.
    """
    paired = _beside_training(with_cluster_size(now), with_cluster_size(training))
    alarms = [_shifted_shares(paired), _shifted_volumes(paired.filter(measure="volume"))]
    # Only rows and lab results pile up from night to night.
    growing = paired.filter(~pl.col("measure").is_in(OF_PREDICTORS))
    for scope, earlier in (("new", last_run), ("week", week_ago)):
        if earlier is None:
            continue
        both = growing.join(earlier.filter(scope="all"), on=GROUP, nulls_equal=True, suffix="_last")
        added = both.with_columns(
            scope=pl.lit(scope), count=_count - pl.col("count_last"), total=_total - pl.col("total_last")
        )
        alarms += [
            _shifted_shares(added.filter(_count.is_between(0, _total))),
            _stalled_volumes(added.filter(measure="volume")),
        ]
        if scope == "new":
            alarms.append(_shrunk_volumes(both.filter(measure="volume")))
    found = pl.concat([alarm.select(ALARM_COLUMNS).sort("scope") for alarm in alarms], how="vertical_relaxed")
    change = (pl.col("observed") - pl.col("expected")).abs() / pl.max_horizontal("observed", "expected")
    return found.unique(["measure", "name", "site"], keep="first").sort(-change.round(6), *GROUP)


def vanished_tables(
    training: pl.DataFrame, now: pl.DataFrame, last_run: pl.DataFrame | None
) -> list[tuple[str, str | None]]:
    """The tables that fed training and are now empty, each with its site or, for all sites, None."""

    def filled(tallies: pl.DataFrame) -> dict[tuple[str, str | None], float]:
        rows = tallies.filter(_count > 0, measure="volume").select("name", "site", _count / _total.clip(1))
        return {(table, site): per_person for table, site, per_person in rows.iter_rows()}

    fed, present = filled(training), filled(now)
    persons = dict(now.filter(measure="volume").select("site", "total").iter_rows())
    same_network = any(site in persons for _, site in fed if site is not None)
    expected = set() if last_run is None else {place for place in filled(last_run) if (place[0], None) in fed}
    for (table, site), per_person in fed.items():
        # Among other persons than training's, a site may by chance have no row of a thin table.
        if site is None or (
            per_person * persons[site] >= _FEWEST_MISSED if site in persons else same_network
        ):
            expected.add((table, site))
    gone = expected - set(present)
    return sorted((p for p in gone if p[1] is None or (p[0], None) not in gone), key=str)


def _beside_training(now: pl.DataFrame, training: pl.DataFrame) -> pl.DataFrame:
    """Each tally beside its site's in training; for a site that training lacked, beside all sites'."""
    then = training.filter(scope="all").select(
        "measure", "name", "site", count_then=_count, total_then=_total, cluster_size_then="cluster_size"
    )
    known = pl.col("site").is_in(then["site"].drop_nulls().unique().to_list())
    return now.with_columns(like=pl.when(known).then("site")).join(
        then.rename({"site": "like"}), on=["measure", "name", "like"], nulls_equal=True
    )


def _shifted_shares(paired: pl.DataFrame) -> pl.DataFrame:
    def log_likelihood(count: pl.Expr, total: pl.Expr) -> pl.Expr:
        return pl.sum_horizontal((n * (n / total).log()).fill_nan(0) for n in (count, total - count))

    def log_odds(count: pl.Expr, total: pl.Expr) -> pl.Expr:
        return ((count + 0.5) / (total - count + 0.5)).log()

    count, total = (rows / pl.col("cluster_size") for rows in (_count, _total))
    then, total_then = (rows / pl.col("cluster_size_then") for rows in (_then, _total_then))
    apart = log_likelihood(count, total) + log_likelihood(then, total_then)
    statistic = 2 * (apart - log_likelihood(count + then, total + total_then)) / pl.col("rows_per_draw")
    difference = pl.col("observed") - pl.col("expected")
    return (
        paired.with_columns(expected=_then / _total_then, observed=_count / _total)
        # The cheap conditions first, which leave few of a thousand sites' rows for the logarithms.
        .filter(_total >= _FEWEST_ROWS, _total_then >= _FEWEST_ROWS, difference.abs() >= _LEAST_DIFFERENCE)
        .join(_SHARE_RULES, on=["measure", "scope"])
        .filter(
            statistic > _BEYOND_CHANCE,
            difference.abs() >= pl.col("least_difference"),
            (log_odds(_count, _total) - log_odds(_then, _total_then)).abs() >= pl.col("least_ratio").log(),
            (pl.col("measure") != "no_verdict") | (difference > 0),
        )
    )


def _shifted_volumes(volumes: pl.DataFrame) -> pl.DataFrame:
    """Rows per person grow with follow-up, so a table is held more tightly to its neighbours than to them."""
    by_persons = _then * _total / _total_then
    by_tables = _then * (_count / _then).median().over("site")
    # A few persons can hold most of a table's rows.
    draws = pl.min_horizontal(_total, _total_then, _then / 5, by_persons / 5)

    def is_off(expected: pl.Expr, factor: float) -> pl.Expr:
        return ((_count + 1) / (expected + 1)).log().abs() > log(factor) + 6 / draws.sqrt()

    expected = (
        pl.when(is_off(by_persons, _PER_PERSON))
        .then(by_persons)
        .when(is_off(by_tables, _AGAINST_OTHER_TABLES))
        .then(by_tables)
    )
    return (
        volumes.filter(_then > 0, _total > 0)
        .with_columns(expected=expected, observed=_count)
        .drop_nulls("expected")
    )


def _stalled_volumes(added: pl.DataFrame) -> pl.DataFrame:
    """A table that stood still while the site's others grew. A site that sent nothing is merely late."""
    others_added = _count.sum().over("site") - _count
    others_then = _then.sum().over("site") - _then
    return added.with_columns(expected=_then * others_added / others_then, observed=_count).filter(
        pl.col("expected").is_finite(),
        pl.col("expected") >= _FEWEST_NEW_ROWS,
        _count.is_between(0, _STALLED * pl.col("expected")),
    )


def _shrunk_volumes(both: pl.DataFrame) -> pl.DataFrame:
    """A table that lost rows since the last run, beyond what a smaller population explains."""
    expected = pl.col("count_last") * pl.min_horizontal(1, _total / pl.col("total_last"))
    lost = expected - _count
    return both.filter(lost >= _FEWEST_NEW_ROWS, lost > _SHRUNK * expected).with_columns(
        scope=pl.lit("last_run"), expected=expected, observed=_count
    )


def describe(alarm: dict[str, object], cut: float | str | None = None) -> str:
    """What an alarm is about, without its site or figures. `cut` is its predictor's, among `Cuts`."""
    if cut is None:
        rate = "Rate of {name}"
    elif isinstance(cut, str):
        rate = "Share of rows with training's commonest {name}"
    else:
        rate = f"Share of rows with {{name}} above {cut:g}"
    subject = {
        "rate": rate,
        "blank": "Blanks in {name}",
        "flag_rate": "Flag rate of {name}",
        "no_verdict": "Results of {name} with no verdict",
        "abnormal": "Abnormal results of {name}",
        "volume": "Rows of {name}",
    }[str(alarm["measure"])]
    scope = {
        "all": "",
        "recent": ", among recent index dates",
        "new": ", added since the last run",
        "week": ", added in the last week",
        "last_run": ", against the last run",
    }[str(alarm["scope"])]
    return subject.format(name=alarm["name"]) + scope
