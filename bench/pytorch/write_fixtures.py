"""Write the JSON that the tests compare with: `python write_fixtures.py [op loss ...]`."""

import importlib
import json
import sys
from pathlib import Path

here = Path(__file__).parent
for group in sys.argv[1:] or [path.name.removesuffix("_cases.py") for path in sorted(here.glob("*_cases.py"))]:
    cases = importlib.import_module(f"{group}_cases").cases()
    lines = [json.dumps(case, separators=(",", ":"), ensure_ascii=False, allow_nan=False) for case in cases]
    (here / "fixtures" / f"{group}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    print(f"{group}: {len(lines)} cases")
