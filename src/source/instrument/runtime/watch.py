def _jw_runtime() -> "tuple[object, ...]":
    """Records what a watched Python program does, and overrides it as the control file asks.

    protocol.rs describes both files. Built-in names are imported, since learners reuse them.
    """
    import sys
    from builtins import (  # noqa: UP029
        SystemExit,
        bool,
        dict,
        enumerate,
        int,
        isinstance,
        len,
        list,
        map,
        max,
        next,
        open,
        ord,
        range,
        str,
        tuple,
        type,
        vars,
    )
    from collections import deque
    from collections.abc import Iterable, Iterator
    from itertools import islice

    deepest_nesting = 4
    with open("@CONTROL@", "rb") as control:
        numbers = map(int, control.read().split())
    events, leaves, steps, clock, guide, detours = islice(numbers, 6)
    chosen = list(islice(numbers, next(numbers)))
    forces: dict[int, list[tuple[int, ...]]] = {}
    for _ in range(next(numbers)):
        forces.setdefault(next(numbers), []).append(tuple(islice(numbers, 4)))
    # Unbuffered, since the program may be killed.
    write = open("@TRACE@", "wb", buffering=0).write  # noqa: SIM115
    visits: dict[int, int] = {}
    tick = depth = 0

    # Watching adds calls, which a tight limit would not allow.
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(max(limit, 1000))

    def flatten(
        value: object, found: "list[int]", wanted: "dict[int, int]", nesting: int
    ) -> object:
        """Gives `value` itself, changed in place, or a new number, letter or tuple."""
        if isinstance(value, int):
            found.append(wanted.get(len(found), +value))
            return value if found[-1] == value else found[-1]
        if isinstance(value, str) and len(value) == 1:
            found.append(wanted.get(len(found), ord(value)))
            return f"{found[-1]:c}"
        if nesting > deepest_nesting or len(found) > leaves:
            return value
        if isinstance(value, tuple):
            items = tuple(
                [
                    flatten(item, found, wanted, nesting + 1)
                    for item in value[: leaves + 1]
                ]
            )
            return (
                items
                if wanted and len(items) == len(value) and items != value
                else value
            )
        if isinstance(value, (list, deque)):
            for at, item in enumerate(list(islice(value, leaves + 1))):
                value[at] = flatten(item, found, wanted, nesting + 1)
        elif isinstance(value, dict):
            for key in list(islice(value, leaves + 1)):
                value[key] = flatten(value[key], found, wanted, nesting + 1)
        elif type(value).__module__ == "__main__" and type(value).__dictoffset__:
            flatten(vars(value), found, wanted, nesting + 1)
        return value

    def see(site: int, value: object = None) -> object:
        nonlocal events, steps, tick
        steps -= 1
        if steps < 0:
            write(b"-1\n")
            raise SystemExit(3)
        if site == clock:
            tick += 1
        wanted = {}
        if site in forces:
            visit = visits[site] = visits.get(site, 0) + 1
            for at_tick, at_visit, leaf, forced in forces[site]:
                if at_tick in (-1, tick) and at_visit in (-1, visit):
                    wanted[leaf] = forced
        if wanted or events > 0:
            found: list[int] = []
            value = flatten(value, found, wanted, 0)
            if events > 0:
                events -= 1
                shown = [site, *found] if len(found) <= leaves else [site]
                write(" ".join(map(str, shown)).encode() + b"\n")
        return value

    def test(site: int, outcome: object) -> object:
        return bool(see(site, bool(outcome)))

    def loop(site: int, items: "Iterable[object]") -> "Iterator[object]":
        nonlocal depth
        if site != guide:
            for item in items:
                see(site)
                yield item
            return
        level = depth
        if level < len(chosen):
            first = 0 if detours and level + 1 < len(chosen) else chosen[level]
            for number, item in enumerate(
                islice(items, first, chosen[level] + 1), first
            ):
                depth = level + 1 if number == chosen[level] else len(chosen)
                see(site)
                yield item

    return see, test, loop


_jw_see, _jw_test, _jw_loop = _jw_runtime()
