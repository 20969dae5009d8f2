"""How messages look on standard error: plain lines, JSON lines, or a spinner on a terminal."""

import json
import logging
import math
import sys
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self, TextIO

from sequela.core.progress import log
from sequela.core.urls import hide_passwords

if TYPE_CHECKING:
    from rich.progress import Progress

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_STYLES = {logging.WARNING: "yellow", logging.ERROR: "red"}
# A terminal redraws one line, but a log keeps every one.
_SECONDS_BETWEEN_LOGGED_COUNTS = 5.0


class Messages(logging.Handler):
    """Shows the log while a command runs.

    A record with a `stage` starts a step of the work, and one with `done` and `total` says how far it is.
    """

    def __init__(self, log_format: str) -> None:
        super().__init__()
        self.is_json = log_format == "json"
        self._succeeded = False
        self._started = time.perf_counter()
        self._last_count = -math.inf
        self._spinner = _Spinner() if sys.stderr.isatty() and not self.is_json else None
        self._loggers = (log, logging.getLogger("py.warnings"))

    def __enter__(self) -> Self:
        self._stdout_before = sys.stdout
        if self._spinner:
            sys.stdout = _Results(sys.stdout, self._spinner)
        self._level_before = log.level
        log.setLevel(logging.INFO)
        logging.captureWarnings(True)
        for logger in self._loggers:
            logger.addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        if self._spinner:
            self._spinner.stop(done=self._succeeded)
            sys.stdout = self._stdout_before
        for logger in self._loggers:
            logger.removeHandler(self)
        logging.captureWarnings(False)
        log.setLevel(self._level_before)

    def emit(self, record: logging.LogRecord) -> None:
        if _is_count(record) and not self._spinner:
            if record.created - self._last_count < _SECONDS_BETWEEN_LOGGED_COUNTS:
                return
            self._last_count = record.created
        text = hide_passwords(self.format(record))
        if self.is_json:
            print(_json_line(record, text), file=sys.stderr, flush=True)
            return
        if record.levelno >= logging.WARNING:
            text = f"{record.levelname.capitalize()}: {text}"
        if self._spinner:
            self._spinner.show(record, text)
        else:
            print(text, file=sys.stderr, flush=True)

    def finish(self, status: int) -> None:
        """End a JSON log with a line that a scheduler can match."""
        self._succeeded = status == 0
        if self.is_json:
            seconds = round(time.perf_counter() - self._started, 3)
            log.info("Finished", extra={"exit_status": status, "seconds": seconds})


def _is_count(record: logging.LogRecord) -> bool:
    """Whether it only says how far the running step is."""
    return hasattr(record, "total") and hasattr(record, "done") and not hasattr(record, "stage")


def _json_line(record: logging.LogRecord, text: str) -> str:
    fields = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "message": text,
    }
    extras = {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
    return json.dumps(fields | extras, default=str)


class _Spinner:
    """The running step as one live line, which stays with its duration once the next begins."""

    def __init__(self) -> None:
        self._progress: Progress | None = None
        self._stage = self._text = ""
        self._since = 0.0
        self._findings: list[str] = []

    def show(self, record: logging.LogRecord, text: str) -> None:
        stage = getattr(record, "stage", None)
        if record.levelno >= logging.ERROR:
            self.stop(done=False)
        if _is_count(record):
            self._update(record, f"{self._text}: {text}")
        elif stage is None and self._progress and record.levelno < logging.WARNING:
            # What a step found or wrote belongs under its tick.
            self._findings.append(text)
        elif stage is None:
            self._print(text, _STYLES.get(record.levelno))
        elif self._progress and stage == self._stage:
            self._update(record, text)
        else:
            self.stop()
            self._start(stage, text)

    def _update(self, record: logging.LogRecord, text: str) -> None:
        if self._progress:
            done, total = getattr(record, "done", None), getattr(record, "total", None)
            self._progress.update(self._progress.task_ids[0], description=text, completed=done, total=total)

    def stop(self, *, done: bool = True) -> None:
        if self._progress:
            self._progress.stop()
            self._progress = None
            mark = "✓" if done else "✗"
            self._print(f"{mark} {self._text} ({time.perf_counter() - self._since:.1f} s)", None)
            while self._findings:
                self._print(self._findings.pop(0), None)

    def _start(self, stage: str, text: str) -> None:
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn

        self._stage, self._text, self._since = stage, text, time.perf_counter()
        self._progress = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=5,
            redirect_stdout=False,
        )
        self._progress.add_task(text, total=None)
        self._progress.start()

    def _print(self, text: str, style: str | None) -> None:
        from rich.console import Console

        console = self._progress.console if self._progress else Console(stderr=True)
        console.print(text, style=style, markup=False, highlight=False, emoji=False, soft_wrap=True)


class _Results:
    """Standard output, which closes the running step before a result is printed over it."""

    def __init__(self, stream: TextIO, spinner: _Spinner) -> None:
        self._stream, self._spinner = stream, spinner

    def write(self, text: str) -> int:
        self._spinner.stop()
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
