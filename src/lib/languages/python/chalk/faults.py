"""What went wrong in a run, and at which of the reader's lines."""

import re
import sys
import traceback
from collections.abc import Iterable
from types import FrameType
from typing import NotRequired, TypedDict

from .advice import FULL_STACK
from .sites import CALL_FILE, PROGRAM_FILE

LONGEST_MESSAGE = 400
DEEP_FRAME_COUNT = 100
SIGNS_OF_OTHER_LANGUAGES = {
    "C++": (
        r"(?m)^[ \t]*(#include[ \t]*[<\"][\s\S]*;[ \t]*$|using namespace \w+;"
        r"|(int|signed) main ?\(.*\)\s*\{)"
    ),
    "Java": r"(?m)^[ \t]*(public static void main ?\(|import java\.\w+.*;)",
}

MESSAGES_ON_OTHER_LANGUAGES = {
    "C++": "This looks like C++, and it is being run as Python. A game must be in Python.",
    "Java": "This looks like Java, and only Python and C++ run here.",
}


class Fault(TypedDict):
    message: str
    advice: NotRequired[str]
    # From 1, or 0 if it belongs to no line of the program.
    line: int
    isInCall: bool
    isMissingCell: NotRequired[bool]
    lacks: NotRequired[str]


class Refusal(Exception):
    """An error whose message is shown to the reader as it stands."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def fault_at(message: str, locations: Iterable[tuple[str, int]]) -> Fault:
    """`locations` are the files and lines of the calls under way, innermost first."""
    file, line = next(
        (location for location in locations if location[0] in (PROGRAM_FILE, CALL_FILE)), ("", 0)
    )
    return {
        "message": message[:LONGEST_MESSAGE],
        "line": line if file == PROGRAM_FILE else 0,
        "isInCall": file == CALL_FILE,
    }


def fault_of(error: BaseException) -> Fault:
    """Describes an error in Python's own words."""
    kind = type(error).__name__
    if isinstance(error, Refusal):
        return fault_at(str(error), [(PROGRAM_FILE, error.line)])
    if isinstance(error, SyntaxError) and error.filename in (PROGRAM_FILE, CALL_FILE):
        return fault_at(f"{kind}: {error.msg}", [(error.filename, error.lineno or 0)])
    entries = list(traceback.walk_tb(error.__traceback__))
    locations = ((frame.f_code.co_filename, line) for frame, line in reversed(entries))
    # Only these two look at the frames, to suggest a name. A deep traceback would take long.
    needs_frames = isinstance(error, (NameError, AttributeError))
    frames = error.__traceback__ if needs_frames else None
    summary = traceback.TracebackException(type(error), error, frames, limit=0, compact=True)
    return fault_at(next(iter(summary.format_exception_only())).strip(), locations)


def compile_fault(error: BaseException, source: str) -> Fault:
    """A text that Python cannot compile may be in another language, and then that is the cause."""
    # Text in triple quotes may be a note of what the Python was translated from.
    code = re.sub(r"(?s)(\"{3}|'{3}).*?\1", "", source)
    for language, signs in SIGNS_OF_OTHER_LANGUAGES.items():
        if (
            isinstance(error, SyntaxError)
            and error.filename == PROGRAM_FILE
            and re.search(signs, code)
        ):
            return fault_at(MESSAGES_ON_OTHER_LANGUAGES[language], [])
    return fault_of(error)


def overflow_fault(innermost: FrameType) -> Fault:
    """The fault of a run that filled the browser's own stack, which raises no exception."""
    locations = (
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(innermost)
    )
    fault = fault_at("RecursionError: maximum recursion depth exceeded", locations)
    fault["advice"] = FULL_STACK
    fault["lacks"] = "browser-stack"
    return fault


def keep_deep_exceptions() -> None:
    """
    Python frees a traceback by recursion, so catching an exception from some thousands of calls
    down would overflow the browser's stack. An exception that has come far is never freed.
    """
    kept_errors: list[BaseException] = []
    latest_id = 0
    frames_unwound = 0

    def note_unwinding(_code: object, _offset: int, error: BaseException) -> None:
        nonlocal latest_id, frames_unwound
        frames_unwound = frames_unwound + 1 if id(error) == latest_id else 0
        latest_id = id(error)
        if frames_unwound % DEEP_FRAME_COUNT == DEEP_FRAME_COUNT - 1:
            kept_errors.append(error)

    tool = sys.monitoring.OPTIMIZER_ID
    sys.monitoring.use_tool_id(tool, "chalk")
    sys.monitoring.register_callback(tool, sys.monitoring.events.PY_UNWIND, note_unwinding)
    sys.monitoring.set_events(tool, sys.monitoring.events.PY_UNWIND)
