"""The private sections that show individuals: one person's waterfall, and beeswarms."""

import numpy as np

from sequela.core.formats import percent
from sequela.modeling.evaluation.explanations import leading
from sequela.reports.kit.beeswarm import BEESWARM_KEY, beeswarm, colour_values
from sequela.reports.kit.charts import chart
from sequela.reports.kit.waterfall import waterfall
from sequela.reports.model.card import Card, Section, TrainingCard, section
from sequela.reports.model.drivers import units
from sequela.reports.model.words import stratum_title, stratum_word

_MOST_BEESWARMS = 24


def one_person(card: TrainingCard) -> Section | None:
    """By default the case with the highest held-out risk."""
    if card.is_multi_label:
        return None
    dataset, (model,) = card.dataset, card.model.ensembles.values()
    row, outcomes = card.person_row, card.held_out.outcomes[:, 0]
    if row is None:
        row = int(np.argmax(card.held_out.model.risks[:, 0] + (outcomes == 1)))
    X = dataset.features[row : row + 1]
    values, (risks, flags, codes) = model.contributions(X)[0], model.predict(X)
    facts = [
        ("Who", ", ".join(f"{name} {value}" for name, value in dataset.keys.row(row, named=True).items())),
        (stratum_word(dataset).capitalize(), model.stratum_names[codes[0]]),
        ("Risk", f"{percent(risks[0])}, {'flagged' if flags[0] else 'not flagged'}"),
        ("Outcome", {1: "a case", 0: "not a case"}.get(outcomes[row], "not followed to the end")),
    ]
    names = list(map(dataset.describe, X.columns))
    image = waterfall("What leads to one person's risk", values[-1], values[:-1], names, X.row(0))
    intro = (
        "How the model comes to one person's risk. Each bar is a predictor that pushes it up (orange) or "
        "down (blue)."
    )
    return section(card, "One person", "one_person.html", intro, facts=facts, image=image)


def beeswarms(card: Card) -> Section:
    """One for each stratum or label that the predictors move; past a few dozen, for those they move most."""
    dataset, explanations = card.dataset, card.model.explanations
    names = list(explanations)
    moved = leading(np.array([one.sizes.sum() for one in explanations.values()]), _MOST_BEESWARMS)
    images = []
    for name in (names[place] for place in sorted(moved)):
        explanation = explanations[name]
        title = card.title_of(name) if card.is_multi_label else stratum_title(name, dataset)
        top = leading(explanation.sizes)
        frame = dataset.features[explanation.rows, top.tolist()]
        with chart(f"SHAP values: {title}", size=(10, 0.9 + 0.21 * len(top))) as drawn:
            described = list(map(dataset.describe, frame.columns))
            beeswarm(drawn.ax, explanation.values[:, top], colour_values(frame), described)
            drawn.ax.set_xlabel(f"SHAP value ({units(card)})")
        images.append((title, drawn.image))
    intro = f"How each predictor pushes each risk up (to the right) or down (to the left). {BEESWARM_KEY}"
    return section(card, "SHAP values", "beeswarms.html", intro, images=images)
