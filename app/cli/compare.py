"""`sequela compare`."""

from typing import Any

import sequela
from sequela.cli.commands import options_from
from sequela.cli.text_table import print_summary
from sequela.options.compare import CompareCommand


@options_from(CompareCommand)
def compare(**options: Any) -> None:
    """Cross-validate methods, resamplers and selectors, beside the null model."""
    result = sequela.compare(**options)
    print_summary(result.summary, result.report)
