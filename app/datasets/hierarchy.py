"""What lies under each covariate's concept. A model carries its own part, so no vocabulary can change it."""

import io
from collections.abc import Collection

import polars as pl

from sequela.core.errors import InputError
from sequela.core.names import some_names
from sequela.etl.folder import BuildFolder
from sequela.modeling.data.covariates import Covariate
from sequela.modeling.data.dataset import Dataset

_PAIR = ("concept_id", "descendant_id")
_IS_RECORDED = pl.col("concept_id") == pl.col("descendant_id")


def concepts_among(predictors: Collection[str]) -> set[int]:
    return {covariate.concept_id for covariate in map(Covariate.named, predictors) if covariate}


def has_ancestors(dataset: Dataset) -> bool:
    covariates = dataset.study and dataset.study.get("covariates")
    return bool(covariates and covariates["ancestors"])


def hierarchy_under(build: BuildFolder, concepts: Collection[int]) -> pl.LazyFrame:
    """These concepts' descendants. That is the vocabulary's doing, and tells nothing of the persons."""
    return build.scan("hierarchy").filter(_is_among(concepts), ~_IS_RECORDED).unique()


def hierarchy_for_model(build: BuildFolder, predictors: Collection[str]) -> bytes:
    """The Parquet file that a model of these predictors carries."""
    file = io.BytesIO()
    hierarchy_under(build, concepts_among(predictors)).sort(_PAIR).collect().write_parquet(file)
    return file.getvalue()


def refuse_another_hierarchy(trained: pl.LazyFrame, concepts: Collection[int], build: BuildFolder) -> None:
    """Refuse a build in which a record counts for others of these concepts than it would by `trained`.

    The vocabularies may differ as they like in what the build's cohort has no record of.
    """
    recorded = build.scan("hierarchy").filter(_IS_RECORDED).select("descendant_id")
    then, now = (
        pairs.join(recorded, on="descendant_id", how="semi")
        for pairs in (trained, hierarchy_under(build, concepts))
    )
    in_one_only = pl.concat([then, now]).unique(keep="none").collect()
    if changed := in_one_only["concept_id"].unique().sort().cast(pl.String).to_list():
        raise InputError(
            f"The vocabulary of {build.path} has other concepts under {some_names(changed)} than training's "
            "had, so those covariates mean something else. Build it with training's --vocabulary. `score` "
            "and `validate` also take the extract itself, for which a model brings its own hierarchy."
        )


def _is_among(concepts: Collection[int]) -> pl.Expr:
    return pl.col("concept_id").is_in(pl.Series(list(concepts), dtype=pl.Int64).implode())
