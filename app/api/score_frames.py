"""Scores as a Spark DataFrame, for a transform that stores its own outputs."""

from typing import TYPE_CHECKING

from sequela.api.build_frames import built_on_spark
from sequela.core.options import takes
from sequela.modeling.store import load_model
from sequela.options.score import ScoreFramesCommand
from sequela.scoring import population
from sequela.scoring.frames import score_in_session
from sequela.scoring.gates import Allowed

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


@takes(ScoreFramesCommand)
def score_frames(options: ScoreFramesCommand) -> "DataFrame":
    """Run `score` on your own Spark session, for a transform that stores its own outputs.

    Nothing is written, so there are no earlier runs to compare with. A failed gate raises
    `QualityGateError`, and drift is logged.

    Returns:
        The scores as a Spark DataFrame, without the columns `previous_risk` and `newly_flagged`.

    Example:
        scores = sequela.score_frames("demo/extract", model="demo/model", spark=spark)
        print(scores.where("flagged").count())
    """
    model = load_model(options.model)
    allowed = Allowed.of(options, model)
    study = population.study_for_extract(model, options)
    with built_on_spark(options.cdm, study, options) as (engine, frames):
        return score_in_session(engine, frames.manifest, model, allowed, options)
