from types import SimpleNamespace

import pytest

from pygame_cycle.cli import main
from tests.cli.artist import Artist


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def view():
    """Open the editor on a file, and return the artist who works it."""
    opened = []
    yield lambda *words: opened.append(Artist(*words)) or opened[-1]
    for artist in opened:
        artist.close()


@pytest.fixture
def cli(capsys):
    """Run a command that must succeed, and return what it printed."""

    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert status == 0, err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def refused(capsys, tmp_path):
    """Run a command that must fail in one line and change no file, and return that line."""

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def run(*words):
        before = contents()
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert (bool(status), out, err.count("\n")) == (True, "", 1)
        assert contents() == before
        return err

    return run
