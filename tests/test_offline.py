"""With its models here, the host reaches for no network: not to connect, nor to look up a name."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from host.hearing import model_files
from host.hearing.engines import ENGINES
from host.speech.piper_voices import VOICES, fetch_piper_voice
from host.speech.profiles import load_profiles
from host.storage.models import models_folder
from tests.support.vosk_model import vosk_stand_in

ISOLATED = ["unshare", "--map-root-user", "--net"]  # The new namespace has only loopback.
CALLS = "connect,sendto,sendmsg,sendmmsg,openat"
TRACED = ["strace", "--follow-forks", "--seccomp-bpf", "--quiet=all", f"--trace={CALLS}"]
# A look-up may go through a local daemon, but the C library reads one of these files first.
REACHING = re.compile(r"AF_INET|/etc/(resolv\.conf|hosts|host\.conf)\b|/resolve/")
PLAY = """
import sys, time
import numpy as np
from host.audio.samples import RATE, VOICE_RATE, resample
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.engines import open_recogniser
from host.hearing.listener import Listener
from host.speech.profiles import load_profiles
from host.speech.voice import Voice

voices = {name: Voice(profile, print) for name, profile in load_profiles().items()}
words = [voice.synthesiser.render("black", 1) for voice in voices.values()]
print(*(name for name, word in zip(voices, words) if len(word)))
until = time.monotonic() + 10  # onnxruntime's telemetry would be sent 9 s after it loads.
for engine, model in (("whisper", None), ("vosk", sys.argv[1])):
    listener = Listener(open_recogniser(engine, model, print))
    listener.expect(standing_expectation(load_grammar(), "color", ()))
    for word in words:
        listener.feed(np.pad(resample(word, VOICE_RATE, RATE), RATE))
    if listener.take_utterances():
        print(engine)
time.sleep(max(until - time.monotonic(), 0))
for voice in voices.values():
    voice.close()
"""


@pytest.fixture
def offline(tmp_path):
    """Runs a script with an empty home. Gives what it printed, and each reach for the network."""
    if not (shutil.which("strace") and shutil.which("unshare")):
        pytest.skip("it needs Linux's strace and unshare: run scripts/setup test")
    if refusal := subprocess.run([*ISOLATED, *TRACED, "true"], capture_output=True).returncode:
        pytest.skip(f"this user may not trace in a network namespace (status {refusal})")
    user, trace = tmp_path / "user", tmp_path / "trace"
    (user / ".cache" / "party-host").mkdir(parents=True)
    (user / ".cache" / "party-host" / "models").symlink_to(models_folder())
    # Nothing is inherited: libraries keep quiet when they see variables such as CI.
    env = {name: os.environ[name] for name in ("PATH", "PARTY_HOST_HOME")} | {"HOME": str(user)}

    def offline(script, *arguments):
        command = [*ISOLATED, *TRACED, "--output", trace, sys.executable, "-c", script, *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout.split(), list(filter(REACHING.search, trace.read_text().splitlines()))

    return offline


def test_no_engine_or_voice_reaches_for_the_network_or_leaves_an_id(offline, tmp_path):
    model_files.fetch("whisper")
    for voice in VOICES:
        fetch_piper_voice(voice, print)
    worked, reaches = offline(PLAY, vosk_stand_in())
    assert worked == [*load_profiles(), *ENGINES]
    assert reaches == []
    assert [path.name for path in (tmp_path / "user" / ".cache").iterdir()] == ["party-host"]


@pytest.mark.parametrize(
    "reach", ["socket().connect_ex(('127.0.0.1', 9))", "getaddrinfo('localhost', 9)"]
)
def test_a_reach_by_a_child_process_would_be_seen(offline, reach):
    child = f"import socket; socket.{reach}"
    _, reaches = offline(
        f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    )
    assert reaches
