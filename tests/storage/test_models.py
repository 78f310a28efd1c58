import random
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from host.errors import InputError
from host.storage import models
from host.storage.download import COMMITS, DownloadError, download
from tests.support.hub import Hub

WEIGHTS = random.Random(0).randbytes(600_000)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with Hub(monkeypatch, tmp_path) as hub:
        yield hub


def install(hub):
    file = hub.offer("weights.bin", WEIGHTS)
    return models.install("tiny", lambda folder, _: download(file, folder))


def test_a_model_is_downloaded_once_with_a_progress_bar(hub, capsys):
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS
    assert install(hub) == models.installed("tiny")
    assert len(hub.requests) == 1
    printed = capsys.readouterr()
    assert "100%" in printed.err
    assert printed.out == ""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("refuse", "403"), ("down", "connection"), ("corrupt", "checksum"), ("endless", "checksum")],
)
def test_a_failed_download_leaves_no_model_and_can_be_tried_again(hub, tmp_path, fault, cause):
    hub.fault = fault
    with pytest.raises(DownloadError, match=cause):
        install(hub)
    assert models.installed("tiny") is None
    assert not list(tmp_path.rglob("weights*"))
    hub.fault = None
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_a_rate_limit_and_a_busy_hub_are_waited_out(hub):
    hub.busy, hub.once = 3, [429]  # Two are the client's first looks, which do not wait.
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS
    busy, limited = hub.waits
    assert 7 <= busy < 30 <= limited


def test_a_hub_that_stays_busy_is_given_up(hub):
    hub.fault = 429
    with pytest.raises(DownloadError, match="429"):
        install(hub)


def test_a_broken_connection_is_resumed(hub):
    hub.once = ["cut", "down"]
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS
    assert [headers["Range"] for _, headers in hub.requests] == [None, *["bytes=262144-"] * 2]


def test_a_mirror_that_cannot_resume_is_read_from_the_start(hub):
    hub.once = ["cut", "whole"]
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_a_pinned_file_outlives_an_upstream_edit(hub, monkeypatch):
    hub.offer("weights.bin", b"edited")
    hub.revision = "c0ffee"
    monkeypatch.setitem(COMMITS, "some/model", "c0ffee")
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_a_mirror_without_the_pinned_commit_serves_main(hub, monkeypatch):
    monkeypatch.setitem(COMMITS, "some/model", "c0ffee")
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_ctrl_c_leaves_no_model(hub):
    def build(folder, _):
        (folder / "half").write_bytes(b"x")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        models.install("tiny", build)
    assert models.installed("tiny") is None


def test_what_a_power_cut_left_is_not_taken_for_a_model(hub, tmp_path):
    for left in ("tiny.part/model", "tiny"):
        (tmp_path / "models" / left).mkdir(parents=True)
        (tmp_path / "models" / left / "weights.bin").write_bytes(WEIGHTS[:10])
    assert models.installed("tiny") is None
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_a_model_cut_short_on_disk_is_fetched_again(hub):
    (install(hub) / "weights.bin").write_bytes(WEIGHTS[:10])
    assert (install(hub) / "weights.bin").read_bytes() == WEIGHTS


def test_two_hosts_starting_together_share_one_download(hub):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(install, [hub, hub])
    assert first == second
    assert len(hub.requests) == 1


def test_a_cache_that_cannot_be_written_is_named(hub, tmp_path):
    (tmp_path / "models").write_text("a file in the way")
    with pytest.raises(InputError, match="cannot store a model in"):
        install(hub)


def test_a_stored_model_of_the_first_format_is_still_found(hub, tmp_path):
    folder = tmp_path / "models" / "old"
    (folder / "am").mkdir(parents=True)
    (folder / "am" / "final.mdl").write_bytes(b"abc")
    (folder / "contents-1.json").write_text('{"am/final.mdl": 3}')
    assert models.installed("old") == folder


def test_a_zip_writes_only_inside_its_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as archive:
        archive.writestr("../outside", "x")
    models.unzip(tmp_path / "model.zip", tmp_path / "model")
    assert (tmp_path / "model" / "outside").exists()
    assert not (tmp_path / "outside").exists()
