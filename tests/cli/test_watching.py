from pathlib import Path

from pygame_cycle.cli.viewer.watching import POLL, FileWatcher


def test_the_editors_own_save_is_no_change_under_either_name_of_the_file():
    path = Path("jack.cycle.toml")
    watcher = FileWatcher([path, path.absolute()])
    path.write_text("# ours")
    watcher.accept([path.absolute()])
    assert not any(watcher.poll(POLL, False) for _ in range(3))
    path.write_text("# someone else's")
    assert any(watcher.poll(POLL, False) for _ in range(3))
