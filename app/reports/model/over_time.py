"""The section on a hazard model's risks over time, and the card's sentences on follow-up."""

from matplotlib.ticker import PercentFormatter

from sequela.core.formats import number, percent
from sequela.modeling.evaluation.over_time import Moment, OverTime
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import INK, MUTED, PALETTE, Image
from sequela.reports.kit.page import Table
from sequela.reports.model.card import Card, Section, section
from sequela.reports.model.words import counted

_INTRO = (
    "Whether the predicted risks keep step with what happened as time goes on. The observed share (the "
    "Aalen-Johansen estimate) uses each person for as long as they were followed. Someone who had a "
    "competing event, one that rules the outcome out, is not counted as a later case. In every other figure "
    "on this page, those whose outcome is known are weighted to stand for the rest of their group. Both "
    "assume that those who left early were like those who stayed."
)


def risk_over_time(card: Card) -> Section | None:
    found, times = card.evaluation.held_out.first.over_time, card.dataset.times
    if found is None or times is None:
        return None
    unit = "Day" if times.windows.first_day is not None else f"Time ({card.settings['time']})"
    facts = [
        ("Follow-up ended early", counted(found.censored, card.unit)),
        ("Had a competing event", counted(found.competing, card.unit)),
    ]
    start = float((times.windows.first_day or 1) - 1)
    image = _curves(found.moments, start, unit) if found.moments else None
    return section(
        card, "Risk over time", "over_time.html", _INTRO, facts=facts, image=image, table=_table(found, unit)
    )


def _table(found: OverTime, unit: str) -> Table:
    headers = [
        unit,
        "Still at risk",
        "Mean predicted risk",
        "Observed",
        "95% interval",
        "Brier score",
        "Brier score with no model",
    ]
    lines = [
        [
            f"{moment.time:,.0f}" if moment.time >= 100 else f"{moment.time:.3g}",
            moment.at_risk,
            percent(moment.mean_risk),
            percent(moment.observed),
            f"{percent(moment.low)} to {percent(moment.high)}",
            number(moment.brier),
            number(moment.null_brier),
        ]
        for moment in found.moments
    ]
    return Table(headers, lines)


def _curves(moments: list[Moment], start: float, unit: str) -> Image:
    times = [start, *(moment.time for moment in moments)]

    def line(name: str) -> list[float]:
        return [0.0, *(getattr(moment, name) for moment in moments)]

    with chart(
        "Predicted and observed incidence, and the Brier score, over time", size=(10, 3.2), columns=2
    ) as drawn:
        incidence, brier = drawn.axes
        incidence.fill_between(times, line("low"), line("high"), color=PALETTE[0], alpha=0.15, linewidth=0)
        incidence.plot(
            times, line("observed"), color=PALETTE[0], marker="o", label="Observed, with 95% interval"
        )
        incidence.plot(times, line("mean_risk"), color=INK, linestyle="--", label="Mean predicted risk")
        incidence.set(title="Share who have had the outcome", xlabel=unit, xlim=(start, None), ylim=(0, None))
        incidence.yaxis.set_major_formatter(PercentFormatter(1))
        brier.plot(times, line("brier"), color=INK, marker="o", label="This model")
        brier.plot(times, line("null_brier"), color=MUTED, linestyle=":", label="No model")
        brier.set(title="Brier score (lower is better)", xlabel=unit, xlim=(start, None), ylim=(0, None))
        for ax in drawn.axes:
            ax.legend(loc="lower right")
    return drawn.image
