"""Runs the program whose text is in the control file, as if it were this file."""

import sys as jusawi_sys

jusawi_set_limit = jusawi_sys.setrecursionlimit


def jusawi_set_higher_limit(limit: int) -> None:
    """Our own frames lie under the program's, and must not count against a tight limit."""
    jusawi_set_limit(min(limit + 100, 2**31 - 1))


def jusawi_run() -> None:
    vars(jusawi_sys)["setrecursionlimit"] = jusawi_set_higher_limit
    with open("CONTROL_FILE", encoding="utf-8") as control:
        code = compile(control.read(), __file__, "exec")
    # Running the learner's program is what this file is for.
    exec(code, {"__name__": "__main__", "__file__": __file__})  # noqa: S102


jusawi_run()
