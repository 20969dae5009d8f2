"""What `validate` and `recalibrate` write: a stored model's card for another population."""

from collections.abc import Callable
from pathlib import Path

from sequela.core.permissions import PRIVATE
from sequela.core.progress import log
from sequela.modeling.evaluation.evaluate import evaluate
from sequela.modeling.evaluation.evaluation_file import JsonObject
from sequela.modeling.evaluation.held_out import HeldOut
from sequela.modeling.evaluation.results import Evaluation
from sequela.modeling.evaluation.stored import explained_on, figures_before
from sequela.modeling.recalibration.fit import FOLDS
from sequela.modeling.stored_model import StoredModel
from sequela.privacy.disclosure import Disclosure
from sequela.reports.model.card import Card
from sequela.reports.model.drivers import drivers
from sequela.reports.model.files import write_card, write_evaluation
from sequela.reports.model.method import predictors
from sequela.reports.model.over_time import risk_over_time
from sequela.reports.model.participants import participants
from sequela.reports.model.performance import fairness, performance
from sequela.reports.model.populations import Populations, how_they_differ
from sequela.reports.model.recalibration import Changes, what_was_changed
from sequela.reports.model.subject import what_is_predicted
from sequela.reports.model.weaknesses import is_miscalibrated, weak_results

_UNCHANGED = "The model was trained earlier and is used unchanged, to see whether it still works here."
_RECALIBRATED = (
    "The model was trained earlier, and its risks and thresholds are now adjusted to these data where they "
    "were clearly off (recalibration). To judge that fairly, each risk was adjusted without the person whom "
    "it is for."
)


def write_validation_report(
    folder: Path,
    model: StoredModel,
    held_out: HeldOut,
    populations_under: Callable[[int], Populations],
    min_cell: int,
    note: str | None,
    changes: Changes | None = None,
) -> tuple[Evaluation, JsonObject]:
    """Write report.html and evaluation.json, and under private/ the same with nothing hidden.

    `populations_under` takes a `min_cell`. `changes` are those of a recalibration on these rows.
    Returns what may be shared.
    """
    private = folder / PRIVATE
    private.mkdir(exist_ok=True)
    held_out.table().write_parquet(private / ("out_of_fold.parquet" if changes else "predictions.parquet"))
    explained = explained_on(model, held_out.dataset)
    validation = f"{FOLDS}-fold cross-validation of its recalibration" if changes else "other data, as it is"
    if held_out.non_case_weight != 1:
        share = held_out.outcomes.sum() / held_out.weights(0).sum()
        validation += f", weighted to a prevalence of {share:.1%}"

    def write(into: Path, rules: Disclosure, *, is_private: bool) -> tuple[Evaluation, JsonObject]:
        evaluation, populations = (
            evaluate(explained, held_out, None, rules),
            populations_under(rules.min_cell),
        )
        card = Card(explained, model.settings, held_out, evaluation, is_private)
        more: JsonObject = {"validation": validation, "populations": populations.to_json()}
        sections = [
            performance(card),
            risk_over_time(card),
            how_they_differ(card, populations),
            participants(card),
            fairness(card),
        ]
        if changes:
            before = figures_before(changes.before, rules)
            more |= changes.to_json(before)
            sections.insert(0, what_was_changed(card, changes, before))
        weaknesses = []
        if not is_private:
            sections = [what_is_predicted(card), *sections, drivers(card), predictors(card)]
            weaknesses = [*weak_results(card), *populations.weaknesses()]
            if not changes and is_miscalibrated(card):
                weaknesses.append(
                    "The command “sequela recalibrate” can correct risks that are too high, too low or too "
                    "extreme."
                )
            for fault in populations.faults_of_data():
                log.warning(fault)
        kind = "Model card, recalibrated" if changes else "Validation"
        subtitle = f"Model {model.model_id}, judged {'by' if changes else 'on'} {validation}."
        write_card(
            into,
            card,
            sections,
            kind=kind,
            subtitle=subtitle,
            how_judged=_RECALIBRATED if changes else _UNCHANGED,
            note=note,
            weaknesses=weaknesses,
        )
        return evaluation, write_evaluation(into, card, model.model_id, more)

    write(private, Disclosure(1), is_private=True)
    return write(folder, Disclosure(min_cell), is_private=False)
