"""The section on whether there were enough persons, and on how much of the result is chance."""

from sequela.modeling.multilabel.metrics import METRICS as SET_METRICS
from sequela.reports.model.card import Section, TrainingCard, section

_BANDS = {
    "lower_half": "The lower half",
    "next_40_percent": "The next 40%",
    "top_10_percent": "The highest 10%",
    "all": "Everyone",
}


def reliability(card: TrainingCard) -> Section | None:
    evaluation = card.evaluation
    if not (evaluation.refits or (evaluation.over_folds and evaluation.over_folds.metrics)):
        return None
    results = evaluation.held_out
    return section(
        card,
        "Sample size and stability",
        "reliability.html",
        "Whether there were enough persons to learn from, and how much the model would change if it had "
        "learned from other persons.",
        pooled=(results.sets or results.first).overall.figures,
        set_metrics=SET_METRICS,
        bands=_BANDS,
        left_out="one site or group of sites" if card.run.plan.options.holdout else "one part of the data",
    )
