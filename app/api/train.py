"""`sequela train`: a build folder or a table in; a model, its evaluation and its card out."""

from pathlib import Path

from sequela.api.judged import JudgedModel
from sequela.core.atomic import output_folder
from sequela.core.frames import path_or_frame
from sequela.core.names import as_list
from sequela.core.options import takes
from sequela.core.progress import Timings, log
from sequela.datasets.training import hierarchy_to_carry, load_training_data, row_of_person
from sequela.modeling.evaluation.evaluate import evaluate, log_findings
from sequela.modeling.store import save_model
from sequela.modeling.training.run import make_plan, run_training
from sequela.options.train import TrainCommand
from sequela.privacy.disclosure import Disclosure
from sequela.reports.model.report import write_model_report
from sequela.scoring.reference import record_reference
from sequela.scoring.source import refuse_taken_id


class Trained(JudgedModel):
    """The model that `sequela.train` or `sequela.recalibrate` made, and how well it did.

    A figure that would give away a small count is None. The exact ones are in the folder's private/.

    Attributes:
        path: The model's folder, which `score` and `validate` take as `model`.
        model_id: A short hash of the model, which its scores carry.
        results: The model card's figures as typed objects, such as `results.held_out.first.overall`.
        evaluation: The same figures as evaluation.json holds them, such as `evaluation["overall"]["auroc"]`.
    """

    _title = "Model"


@takes(TrainCommand)
def train(options: TrainCommand) -> Trained:
    """Train a calibrated model on a build folder or a table, and judge it on rows that it has not seen.

    One label gets the model that `recipe` names; several, or a `method`, a multi-label one. `out` appears
    whole or not at all, and may be shared without its private/.

    Returns:
        A `Trained`, with the model's `path`, its `evaluation` and its `report`.

    Example:
        trained = sequela.train("demo/build", "model", threshold="sensitivity:0.8", folds=2)
        print(trained.evaluation["overall"]["auroc"], trained.report)
    """
    out, timings = Path(options.out).resolve(), Timings()
    with output_folder(out, "model", overwrite=options.overwrite) as draft:
        with timings.stage("read", "Reading the training data"):
            dataset, test = load_training_data(options)
            refuse_taken_id(dataset.id_column, path_or_frame(options.source))
        plan, person_row = make_plan(dataset, options), row_of_person(dataset, options)
        run = run_training(plan, test, options.test_prevalence)
        with timings.stage("report", "Writing the model and its report"):
            settings = plan.settings() | _spellings(options)
            hierarchy = hierarchy_to_carry(options, run.plan.dataset)
            model = save_model(draft, run.model.fitted, run.plan.dataset, settings, hierarchy)
            shareable = evaluate(run.model, run.held_out, run.test, Disclosure(options.min_cell))
            exact = evaluate(run.model, run.held_out, run.test, Disclosure(1))
            written = write_model_report(
                draft,
                run,
                shareable,
                exact,
                model_id=model.model_id,
                note=options.note,
                person_row=person_row,
            )
        record_reference(model, path_or_frame(options.source), dataset, options.min_cell)
    log_findings(shareable)
    log.info(f"Wrote {out}. Its report is {out / 'report.html'}")
    return Trained(out, model.model_id, shareable, written)


def _spellings(options: TrainCommand) -> dict[str, list[str]]:
    """How the table wrote a blank, a case and a non-case, so that later tables are read alike."""
    given = {"null": options.null, "positive": options.positive, "negative": options.negative}
    return {name: as_list(values) for name, values in given.items() if values}
