"""What each of Python's errors usually means in the lab."""

import re

END_OF_INPUT = "The program read past the end of its input. Give it more input."
FULL_STACK = (
    "Check that every call reaches a base case. A browser allows only some hundreds of calls"
    " through a built-in function or an operator."
)
BY_ERROR_TYPE: dict[type, str] = {
    EOFError: END_OF_INPUT,
    StopIteration: END_OF_INPUT,
    ModuleNotFoundError: "Only Python\u2019s standard library is here.",
    FileNotFoundError: "There are no files here. Read from standard input.",
    MemoryError: "A run has a limit of 1 GiB of memory. Try a smaller input.",
    RecursionError: (
        "Check that every call reaches a base case. If so, raise sys.setrecursionlimit, up to"
        " 200,000."
    ),
}


def advice_on(error: BaseException, message: str, line: str) -> str:
    """`line` is the text of the line that raised the error."""
    is_reading_input = re.search(r"\b(input|readline|stdin)\b|\bread\(", line)
    if type(error) is ValueError and is_reading_input:
        was_empty = re.search(r": b?''$|got 0\)$", message)
        return (
            END_OF_INPUT if was_empty else "Check that the input is laid out as this line expects."
        )
    if type(error) is NameError and re.search("'(xrange|raw_input)'", message):
        return "That is Python 2, and this is Python 3."
    return BY_ERROR_TYPE.get(type(error), "")
