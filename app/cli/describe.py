"""`sequela describe`."""

from typing import Any

import sequela
from sequela.cli.commands import options_from
from sequela.options.describe import DescribeCommand


@options_from(DescribeCommand)
def describe(**options: Any) -> None:
    """Describe a build: Table 1, cumulative incidence, and each feature's course."""
    described = sequela.describe(**options)
    print(f"Report: {described.report}")
    print("The Parquet files beside it have the exact figures. Do not share them: they hold small counts.")
