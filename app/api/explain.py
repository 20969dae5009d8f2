"""`sequela explain`: why a person has a feature, an outcome or an index date, or does not."""

import polars as pl

from sequela.concepts.load import load_study
from sequela.core.errors import InputError
from sequela.core.options import takes
from sequela.etl.cohort.atlas import adopt_definition
from sequela.etl.explain import explain_feature, explain_outcome
from sequela.etl.explain_index import explain_index
from sequela.options.build import ExplainCommand


@takes(ExplainCommand)
def explain(options: ExplainCommand) -> pl.DataFrame:
    """Show why a person has a feature, an outcome or an index date, or does not.

    Give one of `feature`, `outcome` and `index`. The result is patient data.

    Returns:
        A Polars frame of the person's source rows, each with the rule that decided it.

    Example:
        person = sequela.query("demo/build", "SELECT min(person_id) FROM cohort").item()
        rows = sequela.explain("demo/extract", person=person, feature="creatinine")
    """
    if (options.feature is not None) + (options.outcome is not None) + options.index != 1:
        raise InputError("Say what to explain with one of --feature NAME, --outcome NAME and --index.")
    person = str(options.person).strip()
    study, options = adopt_definition(load_study(options.study), options)
    if options.feature is not None:
        return explain_feature(options.cdm, study, person, options.feature, options)
    if options.outcome is not None:
        return explain_outcome(options.cdm, study, person, options.outcome, options)
    return explain_index(options.cdm, study, person, options)
