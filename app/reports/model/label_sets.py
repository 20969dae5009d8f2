"""The section on how a multi-label model's outcomes occur together, and which sets it confuses."""

from sequela.privacy.labels import rules_for_complete_rows
from sequela.reports.model.card import Card, Section, section


def label_sets(card: Card) -> Section | None:
    held_out, resampling = card.held_out, card.model.resampling
    if resampling is None:
        return None
    # Imported here, so that a card of one label loads none of the multi-label code.
    from sequela.reports.model.labels import confusion_chart, label_overview

    overview, confusion = None, None
    if rules := rules_for_complete_rows(held_out.outcomes, card.dataset.persons, card.rules):
        names = list(map(card.title_of, card.dataset.labels.columns))
        overview = label_overview(resampling.statistics, names, rules)
        confusion = confusion_chart(held_out.outcomes, held_out.model.flags, names, rules)
    intro = (
        "How common the outcomes (or labels) are, and which occur together, in the rows where all are known."
    )
    if card.evaluation.stability:
        intro += (
            " MLSMOTE is a way to balance rare outcomes by adding made-up rows. Beside the data as given is "
            "what each of its forms would make of them."
        )
    return section(card, "Sets of outcomes", "label_sets.html", intro, overview=overview, confusion=confusion)
