"""`sequela recalibrate`: a stored model and other persons in; a model whose risks suit them out."""

from pathlib import Path

from sequela.api.train import Trained
from sequela.core.atomic import output_folder, refuse_inside
from sequela.core.errors import InputError
from sequela.core.options import takes
from sequela.core.progress import Timings, log
from sequela.modeling.recalibration import fit
from sequela.modeling.store import save_recalibrated
from sequela.options.validate import RecalibrateCommand
from sequela.reports.model.recalibration import Changes, summary
from sequela.reports.model.validation import write_validation_report
from sequela.scoring.reference import inherit_reference
from sequela.validation.known_persons import hand_down
from sequela.validation.site import open_site


@takes(RecalibrateCommand)
def recalibrate(options: RecalibrateCommand) -> Trained:
    """Make a new model from a stored one, with its intercept, slope and thresholds refitted to other persons.

    Each is changed only as far as the data support, and the result is judged on held-out rows. The source is
    read as `validate` reads it. The new model records its parent, and can take over its scores folder.

    Returns:
        A `Trained`, with the new model's `path` and its `evaluation`.

    Example:
        sequela.synth("local-site", persons=1_000, seed=2)
        local = sequela.recalibrate("local-site", "local-model", model="demo/model")
        print(local.evaluation["recalibration"]["pasc"]["extent"], local.report)
    """
    refuse_inside(options.out, options.source)
    refuse_inside(options.out, options.model)
    out, timings = Path(options.out).resolve(), Timings()
    with (
        output_folder(out, "model", overwrite=options.overwrite) as draft,
        open_site(options, draft.parent) as site,
    ):
        parent = site.model
        if options.threshold is not None and parent.decoder != "threshold":
            raise InputError(
                "This model flags whole sets of outcomes, so --threshold has no effect. Leave it out."
            )
        with timings.stage("fit", "Recalibrating"):
            result = fit.recalibrate(parent, site.held_out, options.threshold, options.min_cell, options.seed)
            adjustments = {label: update.adjustment for label, update in result.updates.items()}
            # The new folder holds what was released under either limit.
            settings = {"min_cell": min(options.min_cell, parent.settings.get("min_cell", 1))}
            rule = {} if options.threshold is None else {"threshold": options.threshold}
            model = save_recalibrated(draft, parent, adjustments, settings | rule)
        with timings.stage("report", "Writing the model and its report"):
            changes = Changes(parent, site.held_out, result.updates, fit.threshold_rule(model))
            results, written = write_validation_report(
                draft, model, result.held_out, site.populations, options.min_cell, options.note, changes
            )
            hand_down(site.overlaps, parent, draft)
            inherit_reference(parent, model, site.rows_to_score(options), options.min_cell)
    for label, update in result.updates.items():
        log.info(f"{label}: {summary(update)}")
    log.info(f"Wrote {out}. Its report is {out / 'report.html'}")
    return Trained(out, model.model_id, results, written)
