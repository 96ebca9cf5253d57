"""`python -m benchmarks [NAME ...]` prints every table, or the named ones. docs/performance.md has a choice."""

import importlib
import sys
from pathlib import Path

from .timing import Row


def amount(value: float, unit: str) -> str:
    if unit == "bytes":
        return f"{value / 1e6:.3g} MB"
    scale, name = (1e6, "µs") if value < 0.9995e-3 else (1e3, "ms") if value < 0.9995 else (1, "s")
    return f"{value * scale:.3g} {name}"


def line(row: Row) -> str:
    cost = row.ours / row.peer
    gain = f"{1 / cost:,.0f}" if 0 < cost < 0.01 else f"{1 / cost:.3g}" if cost else "∞"
    ratio = f"costs {cost:.2f}x" if row.within or cost > 1 else f"{gain}x better"
    target = ""
    if row.faster:
        target = f"{row.faster:g}x better: " + ("met" if cost * row.faster <= 1 else "**missed**")
    elif row.within:
        target = f"at most {row.within:g}x: " + ("met" if cost <= row.within else "**missed**")
    cells = row.case, amount(row.ours, row.unit), row.peer_name, amount(row.peer, row.unit), ratio, target
    return f"| {' | '.join(cells)} |"


def main() -> None:
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    names = sys.argv[1:] or known
    if not set(names) <= set(known):
        sys.exit(f"Choose from: {', '.join(known)}")
    for name in names:
        module = importlib.import_module(f"benchmarks.bench_{name}")
        print(f"\n### {module.__doc__.splitlines()[0].rstrip('.')}\n")
        print("| Case | Ours | Beside | Theirs | Ratio | Target |\n|---|---|---|---|---|---|")
        for row in module.run():
            print(line(row), flush=True)


if __name__ == "__main__":
    main()
