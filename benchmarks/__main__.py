"""`python -m benchmarks [AREA...] --size small|large`"""

import argparse
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Bench

HERE = Path(__file__).parent
AREAS = sorted(file.stem for file in HERE.glob("*.py") if "\ndef run(bench" in file.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Time Sequela. Areas: {', '.join(AREAS)}.")
    parser.add_argument("areas", nargs="*", default=AREAS)
    parser.add_argument("--size", choices=["small", "large"], default="small")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--no-peers", action="store_true", help="time Sequela and the floors alone")
    parser.add_argument("--public-data", type=Path, help="a folder holding data/tables, for real patients")
    parser.add_argument("--folder", type=Path, default=Path.home() / ".cache" / "sequela-benchmarks")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    bench = Bench(
        arguments.folder.resolve(),
        arguments.size == "large",
        arguments.seed,
        not arguments.no_peers,
        arguments.public_data,
    )
    for bench.area in arguments.areas:
        import_module(f"benchmarks.{bench.area}").run(bench)
    print(bench.table())


if __name__ == "__main__":
    main()
