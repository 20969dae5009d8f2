"""Runs a command as a well-behaved process: exit statuses, signals and environment variables."""

import os
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperOption

from sequela.cli.help import complete_help
from sequela.cli.messages import Messages
from sequela.cli.usage import usage_message
from sequela.core.errors import SequelaError, is_disk_full
from sequela.core.progress import log

USAGE_STATUS = 2


def run(app: typer.Typer, args: Sequence[str] | None = None) -> NoReturn:
    """Run the command that `args` name, and exit with its status. No error shows a traceback."""
    args = list(sys.argv[1:] if args is None else args)
    command = typer.main.get_command(app)
    _add_shared_options(command, (), _log_format_option())
    complete_help(command)
    with Messages(_log_format(args)) as messages, _terminate_by_exception():
        try:
            status = command.main(args, prog_name="sequela", standalone_mode=False) or 0
        except typer.TyperException as error:
            status = _report_usage(error, messages)
        except Exception as error:
            status = _report(error)
        messages.finish(status)
    sys.exit(status)


def _add_shared_options(command: Any, path: tuple[str, ...], log_format: Any) -> None:
    """Give every command `--log-format`, and every option its environment variables."""
    command.params.append(copy(log_format))
    for option in command.params:
        if isinstance(option, TyperOption) and option.name != "version":
            name = option.opts[0].lstrip("-")
            option.envvar = [_variable(*path, name), _variable(name)]
            option.show_envvar = False
    for name, subcommand in getattr(command, "commands", {}).items():
        _add_shared_options(subcommand, (*path, name), log_format)


def _variable(*words: str) -> str:
    return "_".join(("sequela", *words)).replace("-", "_").upper()


def _log_format_option() -> Any:
    """Typer makes options only from signatures, so this one is lent by a command that never runs."""
    lender = typer.Typer(add_completion=False)

    @lender.command()
    def _(
        log_format: Annotated[
            str,
            typer.Option(
                metavar="text|json",
                help="How messages are written.",
                expose_value=False,
                callback=_check_log_format,
            ),
        ] = "text",
    ) -> None: ...

    return typer.main.get_command(lender).params[0]


def _check_log_format(value: str) -> str:
    if value not in ("text", "json"):
        raise typer.BadParameter(f"{value!r} is unknown. Choose text or json.")
    return value


def _log_format(args: list[str]) -> str:
    """Read ahead of the parser, whose own errors must come in this format too."""
    words = [word for arg in args for word in (arg.split("=", 1) if arg.startswith("--") else [arg])]
    if "--log-format" in words[:-1]:
        return words[words.index("--log-format") + 1]
    names = (_variable(*args[:1], "log-format"), _variable("log-format"))
    return next((os.environ[name] for name in names if os.environ.get(name)), "text")


def _report_usage(error: Any, messages: Messages) -> int:
    message, context = usage_message(error), getattr(error, "ctx", None)
    if messages.is_json or context is None:
        log.error(message)
    elif message.startswith("Usage:"):
        # With no command at all, the complaint is the whole help.
        print(message, file=sys.stderr)
    else:
        log.error(message)
        log.info(f"`{context.command_path} --help` has the options and an example.")
    return USAGE_STATUS


def _report(error: Exception) -> int:
    if isinstance(error, SequelaError):
        for fault in error.faults:
            log.error(fault)
        return error.exit_status
    log.error(_describe(error), exc_info=bool(os.environ.get("SEQUELA_DEBUG")))
    return 1


def _describe(error: Exception) -> str:
    """What went wrong, without a library's own message, which may quote a patient's row."""
    if is_disk_full(error):
        return "The disk is full. Free some space, or choose another --out, and run the command again."
    if isinstance(error, MemoryError) or type(error).__name__ == "OutOfMemoryException":
        return "Out of memory. Raise --memory-limit, or lower --threads."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    place = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"Unexpected {type(error).__name__} in {Path(place.filename).name}, line {place.lineno}. "
        "Set SEQUELA_DEBUG=1 for the traceback, which may show patient values."
    )


@contextmanager
def _terminate_by_exception() -> Iterator[None]:
    """Let a scheduler's SIGTERM or a closed terminal unwind the stack, so that patient drafts are removed."""

    def stop(number: int, _frame: object) -> NoReturn:
        # A logout sends both signals, and the second must not cut the clean-up short.
        for other in previous:
            signal.signal(other, signal.SIG_IGN)
        raise SystemExit(128 + number)

    # Windows has no SIGHUP, and `nohup` asks for it to stay ignored.
    known = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
    heeded = [number for number in known if signal.getsignal(number) is not signal.SIG_IGN]
    previous = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
