"""The errors that users are meant to see, each with its exit status."""

import errno
import os
from collections.abc import Iterable
from difflib import get_close_matches

from sequela.core.urls import hide_passwords

# One wrong letter in four, or two swapped in four, is still a misspelling.
_ALIKE = 0.75
# A slip is seldom in the first letter, and many words share their ends: `report` is no misspelt `export`.
_ALIKE_WITH_ANOTHER_INITIAL = 0.85


class SequelaError(Exception):
    """One or more faults. Each names its place and the way out, and never a patient's value or id.

    It is the base of Sequela's other errors, and is itself raised for a full disk or a lock's timeout.

    Attributes:
        faults: A message for each fault.
        exit_status: The status with which a command exits on this error.

    Example:
        try:
            sequela.synth("extract", persons=0, format="xml")
        except sequela.SequelaError as error:
            print(error.faults)
    """

    exit_status = 1

    def __init__(self, *faults: str) -> None:
        self.faults = tuple(map(hide_passwords, faults))
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(self.faults)


class InputError(SequelaError, ValueError):
    """Bad input or usage, such as a missing file or an unknown option. A command exits with status 2.

    Example:
        try:
            sequela.study_show("no-such-study")
        except sequela.InputError as error:
            print(error.faults)
    """

    exit_status = 2


class QualityGateError(SequelaError):
    """The input was read, and is not fit for use. A command exits with status 3.

    Example:
        try:
            sequela.score("demo/build", "stale", model="demo/model", max_staleness=3)
        except sequela.QualityGateError as error:
            print(error.faults)
    """

    exit_status = 3


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest names, with a space before it; empty if none is near."""
    spellings = {candidate.lower(): candidate for candidate in known}
    typed = name.lower()
    alike = get_close_matches(typed, spellings, cutoff=_ALIKE)
    very_alike = get_close_matches(typed, alike, cutoff=_ALIKE_WITH_ANOTHER_INITIAL)
    misspelt = [other for other in alike if other in very_alike or _initial(other) == _initial(typed)]
    # `creat` for `creatinine`, or `cough_acute_phase` for `cough_acute`: too unlike in length to score well.
    shortened = [other for other in spellings if _starts_alike(typed, other)]
    nearest = [spellings[match] for match in misspelt or sorted(shortened, key=len)[:3]]
    return f" Did you mean {' or '.join(map(repr, nearest))}?" if nearest else ""


def _initial(name: str) -> str:
    return name.lstrip("-")[:1]


def _starts_alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) >= 3 and longer.startswith(shorter)


def is_disk_full(error: BaseException) -> bool:
    """Each library reports a full disk in a type of its own, but all quote the system's words."""
    return any(os.strerror(code) in str(error) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))
