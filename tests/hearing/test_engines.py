"""Which engine is chosen, and what is said about a model that will not do."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest
import vosk

from host.errors import InputError
from host.hearing import model_files
from host.hearing.engines import open_recogniser, present_engine, present_engines
from host.storage import models
from host.storage.download import DownloadError
from tests.support.hub import Hub


@pytest.fixture(scope="module")
def whisper_folder():
    return model_files.fetch("whisper")


@pytest.fixture(scope="module")
def vosk_zip(stand_in, tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "small.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for file in stand_in.rglob("*"):
            archive.write(file, "vosk-model-small" / file.relative_to(stand_in))
    yield path
    path.unlink()


@pytest.fixture
def hub(stand_in, whisper_folder, monkeypatch, tmp_path):
    with Hub(monkeypatch, tmp_path / "Zoë") as hub:
        yield hub
    shutil.rmtree(tmp_path)


@pytest.fixture
def whisper_on_offer(whisper_folder, monkeypatch):
    """The converted model, in place of 151 MB to download and convert."""

    def build(folder, *_):
        shutil.copytree(whisper_folder, folder, dirs_exist_ok=True)
        (folder / models.CONTENTS).unlink()

    monkeypatch.setattr(model_files, "build_whisper", build)


@pytest.fixture
def vosk_on_offer(hub, vosk_zip, monkeypatch):
    monkeypatch.setattr(model_files, "VOSK", hub.offer("small.zip", vosk_zip.read_bytes()))


def test_auto_fetches_whisper_first(hub, whisper_on_offer):
    said = []
    assert present_engine("auto", None) is None
    assert open_recogniser("auto", None, said.append, preferred="vosk").name == "whisper"
    assert (present_engines(), present_engine("vosk", None), said) == (["whisper"], None, [])


def test_auto_with_vosk_alone_and_then_with_both(hub, vosk_on_offer, request, monkeypatch):
    """One test, because Vosk's model is slow to unpack."""
    said = []
    assert open_recogniser("auto", None, said.append).name == "vosk"
    assert said == ["Vosk will listen instead, because the hub answered 403 for config.json."]
    hub.requests.clear()
    assert open_recogniser("auto", None, said.append).name == "vosk"
    assert (hub.requests, len(said)) == ([], 1)

    request.getfixturevalue("whisper_on_offer")
    whisper = model_files.fetch("whisper")
    assert present_engines() == ["whisper", "vosk"]
    assert present_engine("auto", None, preferred="vosk") == "vosk"
    assert present_engine("whisper", None, preferred="vosk") == "whisper"
    assert open_recogniser("auto", None, print).name == "whisper"

    with monkeypatch.context() as patch:
        patch.delitem(sys.modules, "host.hearing.vosk")
        patch.setitem(sys.modules, "vosk", None)  # as if it could not be imported
        assert open_recogniser("auto", None, said.append, preferred="vosk").name == "whisper"
    assert "vosk does not load" in said[1] and "To mend it" in said[1]

    with (whisper / "tokenizer.json").open("r+b") as tokenizer:
        tokenizer.write(b"junk")
    assert open_recogniser("auto", None, said.append).name == "vosk"
    assert "cannot load the Whisper model" in said[2]


def test_with_no_model_to_be_had_both_causes_are_named(hub):
    with pytest.raises(DownloadError, match=r"403 for config\.json, and .* 403 for vosk-model"):
        open_recogniser("auto", None, print)


def test_a_named_engine_is_never_swapped_for_the_other(hub, whisper_on_offer):
    model_files.fetch("whisper")
    with pytest.raises(InputError, match="403 for vosk-model-small-en-us"):
        open_recogniser("vosk", None, print)


def test_a_zip_of_ones_own_loads_without_the_hub_in_any_users_folder(hub, vosk_zip, monkeypatch):
    """On Windows, Vosk is given the path in UTF-8 and opens it in the local code page."""
    load, here = vosk.Model, Path.cwd()
    monkeypatch.setattr(vosk, "Model", lambda path: load(path.encode().decode("cp1252")))
    assert "Zoë" in str(models.models_folder())
    assert open_recogniser("auto", vosk_zip, print).name == "vosk"
    assert Path.cwd() == here
    assert hub.requests == []


def test_a_whisper_folder_of_ones_own(hub, whisper_folder):
    assert open_recogniser(None, whisper_folder, print).name == "whisper"
    with pytest.raises(InputError, match="for whisper, not for vosk"):
        open_recogniser("vosk", whisper_folder, print)


@pytest.mark.parametrize(
    ("files", "given", "cause"),
    [
        ([], "absent", "does not exist"),
        (["m/readme"], "m", "holds no Vosk or Whisper model"),
        (["m.zip"], "m.zip", "cannot unpack"),
        (["m/am/final.mdl", "m/conf/mfcc.conf", "m/graph/HCLG.fst"], "m", "lacks graph/HCLr.fst"),
        (["m/model.bin"], "m", "cannot load the Whisper model"),
        (["m/model.safetensors"], "m", "cannot convert the Whisper model"),
    ],
)
def test_a_wrong_model_gets_one_line(hub, tmp_path, files, given, cause):
    for file in files:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text("junk")
    with pytest.raises(InputError, match=cause) as caught:
        open_recogniser("auto", tmp_path / given, print)
    assert str(tmp_path / given) in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_truncated_vosk_graph_does_not_kill_the_host(hub, stand_in, tmp_path):
    damaged = shutil.copytree(stand_in, tmp_path / "damaged")
    with (damaged / "graph" / "HCLr.fst").open("r+b") as graph:
        graph.truncate(1_000_000)
    with pytest.raises(InputError, match="damaged"):
        open_recogniser("vosk", damaged, print)


def test_a_misspelt_engine():
    with pytest.raises(InputError, match="did you mean 'whisper'"):
        present_engine("wisper", None)
