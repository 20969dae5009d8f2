"""`sequela backtest`."""

from typing import Any

import sequela
from sequela.cli.commands import options_from
from sequela.cli.text_table import print_summary
from sequela.options.backtest import BacktestCommand


@options_from(BacktestCommand)
def backtest(**options: Any) -> None:
    """Train on earlier months and test on the next, month by month."""
    result = sequela.backtest(**options)
    print_summary(result.summary, result.report)
