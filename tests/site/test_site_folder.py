import os
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main
from app.web.site.folder import FILES, SIGNATURE, NotOurs, write


def site(version):
    page = f"{SIGNATURE}{version}".encode()
    files = {f"{FILES}/{version}/{name}": b"text" for name in ("site.js", "words/en.json")}
    return {"index.html": page, "embed.html": page, ".nojekyll": b"", **files}


def held(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def test_writing_again_leaves_no_stale_file_and_all_that_the_teacher_added(tmp_path):
    theirs = {".git/HEAD": b"ref", "CNAME": b"queens.example"}
    put(tmp_path, theirs)
    write(tmp_path, site("old"))
    put(tmp_path, {"notes.pdf": b"mine", f"{FILES}/new/stray.js": b""})
    write(tmp_path, site("new"))
    assert held(tmp_path) == site("new") | theirs | {"notes.pdf": b"mine"}
    assert not (tmp_path / FILES / "old").exists()


def test_a_damaged_file_is_mended_and_a_sound_one_keeps_its_date(tmp_path):
    write(tmp_path, site("same"))
    os.utime(tmp_path / "index.html", (0, 0))
    put(tmp_path, {f"{FILES}/same/site.js": b"te"})
    write(tmp_path, site("same"))
    assert held(tmp_path) == site("same")
    assert (tmp_path / "index.html").stat().st_mtime == 0


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.tex": b"x"},
        {"index.html": b"My course", ".git/HEAD": b"ref"},
        {FILES: b"a file of that name"},
        site("old") | {"index.html": b"My course"},
    ],
)
def test_a_folder_that_is_not_the_sites_is_refused_untouched(tmp_path, files):
    put(tmp_path, files)
    done = CliRunner().invoke(main, ["site", str(tmp_path)])
    assert (done.exit_code, held(tmp_path)) == (1, files)
    assert "which Queenstep did not write" in done.output


def test_no_link_is_followed_out_of_the_folder(tmp_path):
    put(tmp_path, {"elsewhere/thesis.tex": b"x"})
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked" / FILES).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(NotOurs):
        write(tmp_path / "linked", site("new"))
    write(tmp_path / "site", site("old"))
    (tmp_path / "site" / FILES / "link").symlink_to(tmp_path / "elsewhere")
    write(tmp_path / "site", site("new"))
    assert held(tmp_path / "elsewhere") == {"thesis.tex": b"x"}


@pytest.mark.parametrize("name", ["", "file", "file/below"])
def test_what_cannot_be_a_folder_gets_a_message(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    put(tmp_path, {"file": b"x"})
    done = CliRunner().invoke(main, ["site", name])
    assert isinstance(done.exception, SystemExit) and "Error:" in done.output
    assert held(tmp_path) == {"file": b"x"}


@pytest.mark.parametrize("earlier", [None, "old"])
def test_stopped_at_any_point_it_leaves_whole_pages_and_can_be_run_again(tmp_path, earlier):
    for allowed in count():
        folder = tmp_path / str(allowed)
        if earlier:
            write(folder, site(earlier))
        if finishes(allowed, lambda folder=folder: write(folder, site("new"))):
            break
        left = held(folder)
        for page in left.keys() & {"index.html", "embed.html"}:
            needed = site(left[page].decode().removeprefix(SIGNATURE))
            assert all(left[name] == needed[name] for name in needed if name.startswith(FILES))
        write(folder, site("new"))
        assert held(folder) == site("new")
    assert allowed >= 10


def finishes(allowed, work):
    """Whether the work makes no more than so many changes. Ctrl+C is pressed before the next."""
    changes = count()

    def counted(change):
        def method(*arguments, **options):
            if next(changes) == allowed:
                raise KeyboardInterrupt
            return change(*arguments, **options)

        return method

    with pytest.MonkeyPatch.context() as patch:
        for name in ("write_bytes", "replace", "unlink", "rmdir"):
            patch.setattr(Path, name, counted(getattr(Path, name)))
        try:
            work()
        except KeyboardInterrupt:
            return False
    return True
