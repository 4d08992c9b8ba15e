"""The worker's half of bench/turns.js; ours/serve.js is the same in JavaScript."""

import atexit
import json
import resource
import statistics
import sys
import time
from pathlib import Path
from types import SimpleNamespace

TURN_MS, LONG_MS = 400, 5000

sys.path.append(str(Path(__file__).parent.parent / "pytorch"))
given = SimpleNamespace(**json.loads(sys.argv[1]))


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 1024)


atexit.register(lambda: print("peak", peak()))


def turn(work):
    times, end = [], time.perf_counter() + TURN_MS / 1000
    while (start := time.perf_counter()) < end:
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def serve(work):
    if turn(work) < LONG_MS or hasattr(given, "compile"):
        turn(work)
    print("ready 0", flush=True)
    for word in map(str.strip, sys.stdin):
        print(word, turn(work) if word == "time" else peak(), flush=True)


def test_file(kind, index):
    return str(Path(given.folder, "test", kind, f"synthetic-{index}.{'jpg' if kind == 'images' else 'png'}"))
