# Reports each index out of range, and the writes that last stored its value. The program may
# rebind any built-in name, so they are reached through the module.
import builtins as jusawi_builtins
import collections as jusawi_collections
import sys as jusawi_sys

jusawi_writes: "dict[int, object]" = {}


def jusawi_write(write: "int", value: "object") -> None:
    # A dict keeps the order of insertion, which is then the order in time.
    jusawi_writes.pop(write, None)
    jusawi_writes[write] = value


def jusawi_index(site: "int", sequence: "object", index: "object") -> "object":
    b = jusawi_builtins
    if b.isinstance(index, b.int) and b.isinstance(
        sequence, (b.list, b.tuple, b.str, jusawi_collections.deque)
    ):
        length = b.len(sequence)
        if not -length <= index < length:
            report = f"\njusawi-index {site} {index} {length}"
            for time, (write, value) in b.enumerate(jusawi_writes.items()):
                if value == index:
                    report += f" {write} {time}"
            jusawi_sys.stderr.write(report + "\n")
    return index
