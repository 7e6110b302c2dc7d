"""Where the tests and benchmarks find their data."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DEMO = ROOT / "resources/demo"
SHARED = ROOT.parent / "shared"
