"""What `train` writes beside a model: its card, its evaluation, and their private twins."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sequela.core.permissions import PRIVATE
from sequela.modeling.evaluation.evaluation_file import JsonObject
from sequela.modeling.evaluation.results import Evaluation
from sequela.modeling.training.run import TrainingRun
from sequela.reports.model.card import Section, TrainingCard
from sequela.reports.model.coefficients import coefficients
from sequela.reports.model.drivers import drivers
from sequela.reports.model.files import write_card, write_evaluation
from sequela.reports.model.individuals import beeswarms, one_person
from sequela.reports.model.label_sets import label_sets
from sequela.reports.model.method import method, model_name, predictors
from sequela.reports.model.over_time import risk_over_time
from sequela.reports.model.participants import participants
from sequela.reports.model.performance import fairness, performance, simpler_models, test_data
from sequela.reports.model.reliability import reliability
from sequela.reports.model.subject import what_is_predicted
from sequela.reports.model.weaknesses import weaknesses
from sequela.reports.model.words import validation_text

# A section is a function of the card, which gives None where it does not apply.
Sections = Sequence[Callable[[TrainingCard], Section | None]]
_OF_RESULTS: Sections = (
    performance,
    risk_over_time,
    test_data,
    simpler_models,
    fairness,
    reliability,
    label_sets,
)
SHAREABLE_SECTIONS: Sections = (
    what_is_predicted,
    participants,
    *_OF_RESULTS,
    drivers,
    coefficients,
    method,
    predictors,
)
PRIVATE_SECTIONS: Sections = (one_person, beeswarms, participants, *_OF_RESULTS, coefficients)


def write_model_report(
    folder: Path,
    run: TrainingRun,
    shareable: Evaluation,
    exact: Evaluation,
    *,
    model_id: str,
    note: str | None = None,
    person_row: int | None = None,
) -> JsonObject:
    """Write report.html and evaluation.json, and under private/ the same with nothing hidden.

    Returns the content of the evaluation.json that may be shared.
    """
    private = folder / PRIVATE
    private.mkdir(exist_ok=True)
    run.held_out.table().write_parquet(private / "out_of_fold.parquet")
    if run.test:
        run.test.table().write_parquet(private / "test.parquet")
    validation = validation_text(run.plan.options)

    def write(into: Path, card: TrainingCard, sections: Sections) -> JsonObject:
        write_card(
            into,
            card,
            [make(card) for make in sections],
            kind="Model card",
            subtitle=f"{model_name(card)}. Model {model_id}.",
            how_judged=_how_judged(run),
            note=note,
            weaknesses=[] if card.is_private else weaknesses(card),
        )
        return write_evaluation(into, card, model_id, {"validation": validation})

    write(private, TrainingCard.of(run, exact, is_private=True, person_row=person_row), PRIVATE_SECTIONS)
    return write(folder, TrainingCard.of(run, shareable, is_private=False), SHAREABLE_SECTIONS)


def _how_judged(run: TrainingRun) -> str:
    options = run.plan.options
    if options.holdout:
        return "To judge it fairly, the risks at each site came from a copy trained on other sites alone."
    return (
        f"To judge it fairly, the data were split into {options.folds} parts, and the risks in each part "
        "came from a copy trained on the other parts (cross-validation)."
    )
