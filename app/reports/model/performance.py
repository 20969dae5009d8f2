"""The sections on how well the model predicts: overall, on test data, beside simpler models, and by group."""

from sequela.core.formats import percent
from sequela.modeling.evaluation.results import Performance
from sequela.modeling.multilabel.metrics import METRICS as SET_METRICS
from sequela.reports.kit.drawing import Image
from sequela.reports.model.card import Card, Section, TrainingCard, section
from sequela.reports.model.curves import performance_curves
from sequela.reports.model.participants import table_one


def performance(card: Card) -> Section:
    intro = "How well the model's predictions matched what happened. Under each figure is its 95% interval."
    # Of a stored model, the section on the populations says how far this is known.
    if isinstance(card, TrainingCard):
        intro = f"{intro} Nobody's risk comes from a model that was trained on them."
    if not card.is_private and card.rules.min_cell > 1:
        intro += (
            " Some figures may be rounded (~) or hidden, so that no count of a few persons can be worked "
            "out. Whoever holds the patient data can read them in private/report.html."
        )
    results = card.evaluation.held_out
    return _section(card, "Performance", "performance.html", intro, results, curves=_curves(card, results))


def test_data(card: TrainingCard) -> Section | None:
    results, test = card.evaluation.test, card.run.test
    if results is None or test is None:
        return None
    intro = "How the finished model did on a second set of data, without the persons seen in training."
    if card.dataset.id_column is None:
        intro = (
            "How the finished model did on a second set of data. With no person ids, any who were seen in "
            "training could not be left out."
        )
    if test.non_case_weight != 1:
        share = test.outcomes.sum() / test.weights(0).sum()
        intro += f" These rows are a sample, so the figures are weighted to a prevalence of {percent(share)}."
    elif card.held_out.non_case_weight != 1:
        intro += " These rows are taken as they are, at their own share of cases."
    content = {"curves": _curves(card, results), "participants": table_one(test, card.rules)}
    return _section(card, "Test data", "test_data.html", intro, results, **content)


def simpler_models(card: Card) -> Section:
    intro = (
        "A model is worth its trouble only if it beats simpler ones. These were trained and judged on the "
        "same data, in the same way."
    )
    return _section(card, "Simpler models", "simpler_models.html", intro, card.evaluation.held_out)


def fairness(card: Card) -> Section:
    intro = (
        "Whether the model works as well for one group as for another. A calibration intercept above 0 "
        "means that the group's risks are too low, and a low sensitivity that more of its cases are missed. "
        "A group with higher true risks is flagged more often even by a fair model, which raises its "
        "false-positive rate too."
    )
    results = card.evaluation.held_out
    if "site" in results.first.subgroups:
        intro += " Sites have letters in place of their names."
    return _section(card, "Fairness", "fairness.html", intro if results.first.subgroups else None, results)


def _section(
    card: Card, title: str, template: str, intro: str | None, results: Performance, **content: object
) -> Section:
    return section(card, title, template, intro, results=results, set_metrics=SET_METRICS, **content)


def _curves(card: Card, results: Performance) -> list[Image]:
    """The private page adds only figures, since the shareable one has the curves."""
    return [] if card.is_private else performance_curves(results, card.dataset)
