"""A build folder as a `Dataset`."""

import polars as pl

from sequela.core.errors import InputError
from sequela.datasets.build_rows import BuildRows, feature_columns, naming_damage, scan_context
from sequela.datasets.covariates import all_covariates, describe_covariates
from sequela.datasets.race import race_predictors
from sequela.datasets.request import Request, choose_columns, keep_rows
from sequela.datasets.timing import endings_of_build, follow_up_of_build, labels_at_horizon
from sequela.etl.folder import KEY, BuildFolder
from sequela.modeling.data.columns import matching, spelled_out
from sequela.modeling.data.covariates import COVARIATES, Covariate, covariate_names
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.strata import Strata

_AUDITED = ("age", "sex", "race", "site")


def from_build(build: BuildFolder, request: Request) -> Dataset:
    with naming_damage(build.path):
        return _labelled_rows(build, request)


def _labelled_rows(build: BuildFolder, request: Request) -> Dataset:
    study = build.manifest.study
    if not study.outcomes:
        raise InputError(f"The study of {build.path} has no outcomes. Add one, and build again.")
    labels = matching(request.labels or ["*"], list(study.outcomes), "--label")
    covariates = _covariates_like(request.like, build) if request.like else all_covariates(build)
    of_race = race_predictors(build, feature_columns(build), covariates)
    predictors, not_used, strata = _choose_predictors(build, covariates, of_race, request)
    cohort = scan_context(build, {name: name for name in _AUDITED}, {}).with_columns(date="index_date")
    outcomes = build.scan("outcomes").select(*KEY, _labels=pl.struct(pl.col(labels).cast(pl.Int8)))
    details = build.scan("outcome_details").filter(outcome=labels[0])
    if request.timing:
        details = endings_of_build(build, labels)
        outcomes = details.select(
            *KEY, "time", "ending", _labels=pl.struct(pl.col("ending").alias(labels[0]))
        )
    rows = cohort.join(outcomes, on=KEY).sort(KEY).collect()
    y = rows["_labels"].struct.unnest()
    labelled, kept, control_weight = keep_rows(y, request)
    reasons = details.select(*KEY, "null_reason")
    left_out = rows.filter(~labelled).lazy().join(reasons, on=KEY, how="left").collect()
    rows = rows.filter(kept)
    times = follow_up_of_build(build, labels[0], rows) if request.timing else None
    keys = rows.select(KEY)
    dictionary = build.scan("dictionary").select("name", "description").drop_nulls().collect()
    return Dataset(
        features=predictors.at(keys),
        labels=labels_at_horizon(times, labels[0]) if times else y.filter(kept),
        times=times,
        keys=keys,
        persons=keys["person_id"].rank("dense").to_numpy(),
        context=rows.select("date", *_AUDITED),
        left_out=left_out.select(
            "date", *_AUDITED, "null_reason", person=pl.col("person_id").cast(pl.String)
        ),
        strata=strata,
        descriptions=dict(dictionary.rows())
        | describe_covariates(build, predictors.covariates)
        | {name: study.outcomes[name].description or name for name in labels},
        not_used=not_used,
        of_race=frozenset(of_race),
        control_weight=control_weight,
        id_column=KEY[0],
        study=study.model_dump(mode="json"),
        manifest=build.manifest.model_dump(mode="json"),
        outcome_details={
            # An outcome from the cohort file has no window to count in.
            name: _unsure_outcomes(build, name)
            for name in labels
            if not study.outcomes[name].column
        },
    )


def _choose_predictors(
    build: BuildFolder, covariates: list[Covariate], of_race: set[str], request: Request
) -> tuple[BuildRows, dict[str, str], Strata | None]:
    """As `choose_columns`, among the features and the covariates."""
    columns, like = feature_columns(build), request.like
    by_name = {covariate.name: covariate for covariate in covariates}
    names = [*columns, *by_name]
    # A test set has the covariates of training, whether or not any of its own rows does.
    lists_like = like is not None and like.has_covariates
    if lists_like:
        names = [*columns, COVARIATES]
    named = spelled_out(request.features, names)
    chosen, not_used, strata = choose_columns(names, dict.fromkeys(names), named, of_race, request)
    if strata and strata.column in by_name:
        raise InputError(f"--strata needs a feature, and {strata.column} is a covariate.")

    features = {name: name for name in chosen if name not in by_name and name != COVARIATES}
    # A rare concept's id may not reach a report.
    not_used = {name: why for name, why in not_used.items() if name not in by_name}
    if not lists_like:
        covariates = [by_name[name] for name in chosen if name in by_name]
    return BuildRows(build, features, covariates, like is not None and not lists_like), not_used, strata


def _covariates_like(like: Dataset, build: BuildFolder) -> list[Covariate]:
    """Those of a training set's lists, or those among a stored model's predictors."""
    if build.manifest.study.covariates is None:
        if like.has_covariates:
            raise InputError(
                f"{build.path} has no covariates, which training has. Build it with the same study."
            )
        return []
    names = covariate_names(like.features[COVARIATES]) if like.has_covariates else like.features.columns
    return list(filter(None, map(Covariate.named, names)))


def _unsure_outcomes(build: BuildFolder, label: str) -> pl.DataFrame:
    details = build.scan("outcome_details").filter(outcome=label)
    details = details.with_columns(is_prior_case=pl.col("prior_event_day").is_not_null())
    # A build of format 1 has only the first of these.
    marks = pl.selectors.by_name("is_prior_case", "died_in_window", "no_later_record", require_all=False)
    return details.select(*KEY, "null_reason", marks).filter(pl.any_horizontal(marks)).collect()
