"""`journey-lab site`, without the minute that a real build takes."""

import json
import urllib.request
from http.server import ThreadingHTTPServer
from threading import Thread

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from widgets.launcher import main
from widgets.launcher.site import build, runtime


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_without_npm_it_says_so_and_makes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs npm.*Install Node\.js"):
        main(["site", str(tmp_path / "site")])
    assert list(tmp_path.iterdir()) == []


def test_a_new_build_replaces_and_removes_only_its_own_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    build.write({"index.html": b"1", "app/old.js": b"1", "edited.html": b"1"}, tmp_path)
    (tmp_path / "edited.html").write_bytes(b"mine")
    build.write({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"CNAME": b"mine", "edited.html": b"mine", "index.html": b"2"}


@pytest.mark.parametrize("was_built", [False, True])
def test_a_file_of_mine_in_the_way_stops_the_build_before_it_writes(was_built, tmp_path):
    if was_built:
        build.write({"index.html": b"1"}, tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(ValueError, match=r"index\.html is not from this command"):
        build.write({"first.html": b"2", "index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_file_of_mine_that_the_site_also_has_stays_mine(tmp_path):
    (tmp_path / "lesson.ipynb").write_bytes(b"the same")
    build.write({"lesson.ipynb": b"the same"}, tmp_path)
    build.write({}, tmp_path)
    assert contents(tmp_path) == {"lesson.ipynb": b"the same"}


def test_a_link_of_mine_is_not_replaced_though_it_leads_nowhere(tmp_path):
    (tmp_path / "index.html").symlink_to(tmp_path / "gone")
    with pytest.raises(ValueError, match="not from this command"):
        build.write({"index.html": b"1"}, tmp_path)


def test_a_record_cannot_have_a_file_outside_the_folder_deleted(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    build.write({"page": b"1"}, site)
    (tmp_path / "page").write_bytes(b"1")
    record = site / ".journey-lab-site.json"
    ((_, checksum),) = json.loads(record.read_bytes())
    record.write_text(json.dumps([["../page", checksum]]), encoding="utf-8")
    build.write({}, site)
    assert (tmp_path / "page").exists()


def test_the_preview_is_on_loopback(tmp_path, monkeypatch, capsys):
    def answer_once(server):
        assert server.socket.getsockname()[0] == "127.0.0.1"
        Thread(target=serve_forever, args=[server], daemon=True).start()
        address = capsys.readouterr().out.split("Open ")[1].split()[0]
        with urllib.request.urlopen(address, timeout=60) as answer:
            seen.append(answer.read())
        server.shutdown()
        raise KeyboardInterrupt

    seen, serve_forever = [], ThreadingHTTPServer.serve_forever
    monkeypatch.setattr(build, "build", lambda *_: build.write({"index.html": b"Hi"}, tmp_path))
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", answer_once)
    main(["site", str(tmp_path), "--serve"])
    assert seen == [b"Hi"]


def test_jupyterlite_is_made_for_the_pyodide_that_we_give_it():
    assert runtime.PYODIDE_VERSION == PYODIDE_VERSION
