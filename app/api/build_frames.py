"""The build as Spark DataFrames, for a transform that stores its own outputs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from sequela.concepts.load import load_study
from sequela.core.errors import InputError, QualityGateError
from sequela.core.options import takes
from sequela.core.progress import Timings, log
from sequela.etl.cohort.atlas import adopt_definition
from sequela.etl.cohort.find import refuse_without_cohort_file
from sequela.etl.connect import Cdm, connect
from sequela.etl.features import columns
from sequela.etl.folder import Manifest
from sequela.etl.options import BuildOptions
from sequela.etl.pipeline import compute
from sequela.etl.quality.run import Quality
from sequela.options.build import BuildFramesCommand, StudySource

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from sequela.etl.engines.spark import SparkEngine


@dataclass(frozen=True)
class Frames:
    """What `sequela.build_frames` made. `frames["features"]` is short for `frames.tables["features"]`.

    Attributes:
        tables: The build's tables by name, as DataFrames that last as long as the session that made them.
        manifest: How the build was made.
        quality: What the checks found.
    """

    tables: "dict[str, DataFrame]"
    manifest: Manifest
    quality: Quality

    def __getitem__(self, name: str) -> "DataFrame":
        return self.tables[name]


@takes(BuildFramesCommand)
def build_frames(options: BuildFramesCommand) -> Frames:
    """Run `build` on your own Spark session, for a transform that stores its own outputs.

    Nothing is written. The extract's tables may be DataFrames, or names in the session's catalogue.

    Returns:
        `Frames`, which holds a Spark DataFrame for each of the build's tables.

    Example:
        study = sequela.study_init("small.yaml", standalone=True)
        built = sequela.build_frames("demo/extract", study=study, spark=spark)
        built["cohort"].groupBy("sex").count().show()
    """
    with built_on_spark(options.cdm, options.study, options) as (_, frames):
        return frames


@contextmanager
def built_on_spark(
    cdm: Cdm, study: StudySource, options: BuildOptions
) -> "Iterator[tuple[SparkEngine, Frames]]":
    if options.spark is None:
        raise InputError("DataFrames live in a Spark session. Pass yours as spark=.")
    loaded, options = adopt_definition(load_study(study), options)
    refuse_without_cohort_file(loaded, options)
    with connect(cdm, loaded, options) as connection:
        built = compute(connection, options, Timings(), baseline=None)
        if built.manifest is None or built.quality.failures:
            raise QualityGateError(*built.quality.failures)
        for warning in built.quality.warnings:
            log.warning(warning)
        engine = cast("SparkEngine", connection.engine)
        tables = built.tables | {
            "dictionary": engine.register("dictionary", columns.dictionary(connection.study))
        }
        frames = {name: engine.frame(table) for name, table in tables.items()}
        yield engine, Frames(frames, built.manifest, built.quality)
