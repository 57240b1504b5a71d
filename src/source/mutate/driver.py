"""Runs the program whose text is in the control file, as if it were this file."""


def jusawi_run() -> None:
    with open("CONTROL_FILE", encoding="utf-8") as control:
        code = compile(control.read(), __file__, "exec")
    exec(code, {"__name__": "__main__", "__file__": __file__})


jusawi_run()
