"""`sequela validate`: a stored model and other persons in; its evaluation on them out."""

from pathlib import Path

from sequela.api.judged import JudgedModel
from sequela.core.atomic import output_folder, refuse_inside
from sequela.core.options import takes
from sequela.core.progress import Timings, log
from sequela.options.validate import ValidateCommand
from sequela.reports.model.validation import write_validation_report
from sequela.validation.site import open_site


class Validated(JudgedModel):
    """What `sequela.validate` found.

    A figure that would give away a small count is None. The exact ones are in the folder's private/.

    Attributes:
        path: The folder that was written.
        model_id: The model that was judged.
        results: The report's figures as typed objects, such as `results.held_out.first.overall`.
        evaluation: The same figures, and how the populations differ, as evaluation.json holds them.
    """

    _title = "Validation"


@takes(ValidateCommand)
def validate(options: ValidateCommand) -> Validated:
    """Judge a stored model on another site's extract, build folder or table, where outcomes are known.

    An extract is built with the model's own study. Persons who trained the model are left out where they
    are known. `out` appears whole or not at all, and may be shared without its private/.

    Returns:
        A `Validated`, with the `evaluation` and the `report`.

    Example:
        sequela.synth("other-site", persons=1_000, seed=7)
        validated = sequela.validate("other-site", "validation", model="demo/model")
        print(validated.evaluation["overall"]["calibration_intercept"], validated.report)
    """
    refuse_inside(options.out, options.source)
    refuse_inside(options.out, options.model)
    out = Path(options.out).resolve()
    with (
        output_folder(out, "validation", overwrite=options.overwrite) as draft,
        open_site(options, draft.parent) as site,
        Timings().stage("report", "Writing the report"),
    ):
        results, written = write_validation_report(
            draft, site.model, site.held_out, site.populations, options.min_cell, options.note
        )
    log.info(f"Wrote {out}. Its report is {out / 'report.html'}")
    return Validated(out, site.model.model_id, results, written)
