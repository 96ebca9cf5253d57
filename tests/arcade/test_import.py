from importlib.util import find_spec

import pytest


@pytest.mark.parametrize("stand_in", ["None", "types.SimpleNamespace(__version__='2.6.17')"])
def test_without_the_right_arcade_the_import_says_what_to_install(run_python, stand_in):
    said = run_python(f"""
import sys, types
sys.modules["arcade"] = {stand_in}
import pygame_cycle
try:
    import pygame_cycle.arcade
except ImportError as error:
    print(error)
""")
    assert said.startswith("pygame_cycle.arcade ") and said.count("\n") == 1
    assert 'pip install ".[arcade]"' in said and 'pip install "arcade>=3.3.3,<3.4"' in said


def test_the_core_does_not_import_arcade(run_python):
    assert run_python("import sys, pygame_cycle; print('arcade' in sys.modules)") == "False\n"


def test_a_frozen_arcade_that_has_lost_its_version_is_accepted(run_python):
    if not find_spec("arcade"):
        pytest.skip('Arcade is not installed: pip install ".[arcade]"')
    assert (
        run_python("import arcade; arcade.__version__ = '0.0.0'; import pygame_cycle.arcade; print(1)")
        == "1\n"
    )
