"""Times the installed command on the virtual sound card: start-up, replies, memory, load.

Usage: python -m benchmarks.sound.live [--voice piper] [--throttle 0.25] [--turns 16]
Speech that was rendered in earlier runs is not used, so every figure is that of a first night.
"""

import argparse
import contextlib
import json
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import psutil
import vosk

from host.audio.samples import RATE, silence, to_pcm
from host.paths import cache_folder
from tests.support.hosted import Hosted
from tests.support.sound_card import Recording, SoundCard, quiet_room, wait_until
from tests.support.talkers import TALKERS, song, spoken
from tests.support.vosk_model import vosk_stand_in

TABLE = ("--players", "Emma,David,Sarah,Tom,Anna,Ben", "--game", "bus", "--seed", "1")
THINKING_SECONDS = 0.5
IDLE_SECONDS = 12
PARTY_TURNS = 5
THROTTLE_PERIOD = 0.02
# The Korean stand-in model's red, black, higher, low, inside, outside, yes and no.
LOANWORDS = ("레드", "블랙", "하이어", "로우", "인사이드", "아웃사이드", "예스", "노")
CHATTER = (
    "So I told him that we would be there by nine",
    "Has anyone seen my phone",
    "That was the best holiday that we ever had, honestly",
)


def family(host: Hosted) -> list[psutil.Process]:
    parent = psutil.Process(host.process.pid)
    return [
        parent,
        *(each for each in parent.children() if _command(each)[:1] not in ([], ["pactl"])),
    ]


def _command(process: psutil.Process) -> list[str]:
    try:
        return process.cmdline()
    except psutil.NoSuchProcess:
        return []


@contextlib.contextmanager
def throttled(host: Hosted, share: float) -> Iterator[None]:
    """Freeze the host and its synthesiser for the rest of each period. Sound drivers run on."""
    over = threading.Event()

    def cycle() -> None:
        slowed = family(host)[:1]
        while not over.wait(THROTTLE_PERIOD * share):
            if len(slowed) == 1:
                slowed += [each for each in family(host) if "host.speech.engines" in _command(each)]
            for process in slowed:
                process.suspend()
            time.sleep(THROTTLE_PERIOD * (1 - share))
            for process in slowed:
                process.resume()

    thread = threading.Thread(target=cycle)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def reply_gaps(host: Hosted, microphone: Recording, speaker: Recording, turns: int) -> list[float]:
    """Milliseconds from the word's last sound to the reply's first, for words taken first time."""
    gaps = []
    for _ in range(turns):
        ask = host.question()
        time.sleep(THINKING_SECONDS)
        began = time.monotonic()
        host.say(host.answer(ask))
        host.question()
        if host.tries[-1] == 1:
            gaps.append(1000 * (speaker.sounding(began)[0] - microphone.sounding(began)[-1]))
    return gaps


def vosk_delays(model: Path) -> list[float]:
    """Milliseconds from a word's last sound until Vosk's own rule ends the utterance."""
    vosk.SetLogLevel(-2)
    loaded, grammar = vosk.Model(str(model)), json.dumps(LOANWORDS, ensure_ascii=False)
    delays, block = [], RATE // 50
    for word in LOANWORDS:
        sound = np.concatenate([silence(1, RATE), spoken(word, "espeak:ko"), silence(3, RATE)])
        sound += quiet_room(len(sound) / RATE)
        recogniser = vosk.KaldiRecognizer(loaded, RATE, grammar)
        for end in range(block, len(sound), block):
            ended = recogniser.AcceptWaveform(to_pcm(sound[end - block : end]))
            if ended and json.loads(recogniser.Result())["text"]:
                delays.append(1000 * (3 - (len(sound) - end) / RATE))
                break
    return delays


def core_share(host: Hosted, meanwhile: Callable[[], object]) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:4]) for process in family(host))

    before, began = used(), time.monotonic()
    meanwhile()
    return (used() - before) / (time.monotonic() - began)


def idle_share(host: Hosted) -> float:
    host.type("repeat")
    host.next("ask")
    host.question()
    return core_share(host, lambda: time.sleep(IDLE_SECONDS))


def party_share(host: Hosted) -> float:
    """Play goes on with three others talking, the host's echo, and music from its own machine."""

    def play() -> None:
        for _ in range(PARTY_TURNS):
            ask = host.question()
            time.sleep(2)
            host.say(host.answer(ask))

    talk = [
        np.resize(np.concatenate([spoken(line, talker), silence(1.5, RATE)]), 30 * RATE)
        for line, talker in zip(CHATTER, TALKERS, strict=False)
    ]
    host.card.hum(sum(talk) / 7)
    host.card.echo(0)
    host.card.hum(song(60), "speaker")
    time.sleep(5)
    return core_share(host, play)


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def seconds_to_recover(card: SoundCard, host: Hosted) -> float:
    card.kill()
    time.sleep(2.5)
    card.start()
    back = time.monotonic()
    speaker = card.record("speaker")
    host.next("ask")
    wait_until(speaker.sounding)
    return max(speaker.sounding()[0], host.all("ask")[-1]["at"]) - back


def measure(card: SoundCard, host: Hosted, turns: int, vosks_own: float) -> None:
    microphone, speaker = card.record("microphone"), card.record("speaker")
    host.question()
    asked, heard = host.all("ask")[0]["at"], speaker.sounding()[0]
    print(f"first question printed: {asked - host.started:.2f} s")
    print(f"first words heard: {heard - host.started:.2f} s")

    gaps = reply_gaps(host, microphone, speaker, turns)
    print(
        f"end of word to spoken reply: median {statistics.median(gaps):.0f} ms, "
        f"95th percentile {np.percentile(gaps, 95):.0f} ms ({len(gaps)} of {turns} first time)"
    )
    share = statistics.median(gaps) / vosks_own
    print(f"Vosk's own end of speech: median {vosks_own:.0f} ms, of which the gap is {share:.0%}")
    print(f"processor while waiting, all processes: {idle_share(host):.1%} of a core")
    print(f"processor at a party, all processes: {party_share(host):.1%} of a core")
    peaks = [round(peak_megabytes(process)) for process in family(host)]
    print(f"peak memory, all processes: {sum(peaks)} MB {peaks}")
    shared_once = sum(process.memory_full_info().pss for process in family(host)) / 1e6
    print(f"memory now, counting shared libraries once: {shared_once:.0f} MB")
    print(f"speaking again after the sound server returns: {seconds_to_recover(card, host):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=16, choices=range(1, 19), metavar="1..18")
    parser.add_argument("--throttle", type=float, metavar="SHARE", help="of one core")
    args, flags = parser.parse_known_args()  # The rest go to party-host.
    vosks_own = statistics.median(vosk_delays(Path(vosk_stand_in())))
    models = cache_folder() / "models"
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        cache_folder().mkdir(parents=True)
        (cache_folder() / "models").symlink_to(models)
        card = stack.enter_context(SoundCard())
        card.hum(quiet_room())
        one_core = ["taskset", "-c", str(max(os.sched_getaffinity(0)))] if args.throttle else []
        host = Hosted(
            card, folder / "home", *TABLE, *flags, brisk=True, repeats=50, wrapper=one_core
        )
        stack.enter_context(host)
        if args.throttle:
            stack.enter_context(throttled(host, args.throttle))
        measure(card, host, args.turns, vosks_own)


if __name__ == "__main__":
    main()
