import os
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        pytest.skip("the corpus of real files is not in ../shared/corpus")
    return CORPUS


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skips_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skips_under_ci((yield))


def fail_skips_under_ci(report):
    if report.skipped and os.environ.get("PYGAME_CYCLE_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped under CI. {report.longrepr[2]}"
    return report
