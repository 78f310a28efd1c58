"""`party-host serve` as speech-to-text: python -m benchmarks.wyoming_hearing CORPUS.

Guesses are said in the corpus's quiet rooms. One is right if its table says it back and deals.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import itertools
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient

from benchmarks.hearing import synthetic
from benchmarks.hearing.corpus import SPLITS, Corpus
from benchmarks.hearing.rooms import BEFORE, SCENES, Venue, sounding
from host.audio.samples import RATE, to_pcm
from tests.support.served import Served, say, transcribe
from tests.support.talkers import haltingly

# In the order of the dealing's rounds.
GUESSES = (
    ("red", "black"),
    ("higher", "lower"),
    ("in between", "outside"),
    ("hearts", "diamonds", "clubs", "spades"),
)
ROUND = {guess: number for number, guesses in enumerate(GUESSES) for guess in guesses}
NAMES = ("Emma", "David", "Olga", "Priya", "Yusuf", "Chloe", "Marcus", "Ingrid")
SPEAKERS, ROOMS_A_WORD = 8, 2
LEAD, TAIL = 0.8, 3.0  # seconds of the room before and after the word
CHUNK = 0.01  # seconds, as Home Assistant sends it
PAUSES = (0.2, 0.3, 0.4, 0.5)
TARGET_SECONDS, TARGET_RIGHT = 0.5, 0.95


class Said(NamedTuple):
    voices: str
    guess: str
    pcm: bytes
    end: float  # of the word


class Result(NamedTuple):
    said: Said
    outcome: str
    delay: float


def recorded(venue, voices, guess, dry, random):
    samples = venue.record(np.pad(dry, (0, round(TAIL * RATE))), SCENES["quiet"], random)
    pcm = to_pcm(samples[round((BEFORE - LEAD) * RATE) :])
    return Said(voices, guess, pcm, LEAD + sounding(dry)[1] / RATE)


def guesses(corpus, venue):
    clips = [("human", clip) for clip in corpus.speech("words_cut") if clip.text in ROUND]
    voices = synthetic.VOICES[corpus.split]
    clips += [("synthetic", synthetic.say(guess, voice)) for guess in ROUND for voice in voices]
    random = np.random.default_rng(0)
    return [
        recorded(venue, kind, clip.text, clip.samples, random)
        for _ in range(ROOMS_A_WORD)
        for kind, clip in clips
    ]


async def in_real_time(uri, pcm):
    """The transcript, and the seconds by the clock from the start of the sound."""
    step, began = 2 * round(CHUNK * RATE), time.perf_counter()

    async def send():
        await client.write_event(AudioStart(RATE, 2, 1).event())
        for end in range(step, len(pcm), step):
            await asyncio.sleep(began + end / 2 / RATE - time.perf_counter())
            await client.write_event(AudioChunk(RATE, 2, 1, pcm[end - step : end]).event())
        await client.write_event(AudioStop().event())

    async with AsyncClient.from_uri(uri, read_timeout=60) as client:
        sending = asyncio.create_task(send())
        text = Transcript.from_event(await client.read_event()).text
        sending.cancel()
        return text, time.perf_counter() - began


class Speaker:
    """A table of two, which is brought to whichever question the next guess answers."""

    def __init__(self, uri, number):
        self._uri, self._device, self._dealt = uri, f"speaker {number}", 0
        self._names = NAMES[number], NAMES[(number + 1) % len(NAMES)]

    async def say(self, text):
        return (await say(self._uri, text, device_id=self._device)).text

    async def start(self):
        await self.say(f"Let's play Ride the Bus with {' and '.join(self._names)}.")

    async def ask_for(self, guess):
        while self._dealt != 2 * ROUND[guess]:
            forward = self._dealt < 2 * ROUND[guess]
            await self.say(GUESSES[self._dealt // 2][0] if forward else "Undo that.")
            self._dealt += 1 if forward else -1

    async def attempt(self, said, hear):
        text, seconds = await hear(self._uri, said.pcm)
        reply = (await self.say(text)).lower() if text else ""
        said_back = reply.partition("?")[0]
        if said_back in ROUND or said_back == "inside":
            self._dealt += 1
            outcome = "right" if said_back == said.guess else "wrong"
        else:
            outcome = "asked" if reply.startswith("was that") else "missed"
            await self.say("No, thanks.")
        return Result(said, outcome, seconds - said.end)


async def alone(speaker, everything, hear):
    results = []
    for said in sorted(everything, key=lambda said: ROUND[said.guess]):
        await speaker.ask_for(said.guess)
        results.append(await speaker.attempt(said, hear))
    return results


async def together(speakers, everything):
    """All the words of a batch start at one moment, at different questions."""
    order = iter(np.random.default_rng(0).permutation(len(everything)))
    results = []
    while batch := [everything[at] for at in itertools.islice(order, len(speakers))]:
        pairs = list(zip(speakers, batch, strict=False))
        for speaker, said in pairs:
            await speaker.ask_for(said.guess)
        results += await asyncio.gather(*(one.attempt(said, in_real_time) for one, said in pairs))
    return results


def row(name, results):
    """Prints it. Returns the share that was right, and the 95th percentile of their delays."""
    delays = [each.delay for each in results if each.outcome == "right"]
    shares = [
        sum(each.outcome == outcome for each in results) / len(results)
        for outcome in ("right", "wrong", "asked")
    ]
    median, late = np.percentile(delays or [np.nan], (50, 95))
    percents = " / ".join(f"{100 * share:.1f}" for share in shares)
    print(f"| {name} | {len(results)} | {percents} | {median:.2f} / {late:.2f} s |", flush=True)
    return shares[0], late


async def corrections(speaker, venue, split):
    random = np.random.default_rng(0)
    for pause in PAUSES:
        script = f"red ({pause}) no wait ({pause}) black"
        said = [
            recorded(venue, "synthetic", "black", haltingly(script, voice), random)
            for voice in synthetic.VOICES[split] * ROOMS_A_WORD
        ]
        results = await alone(speaker, said, transcribe)
        row(f'"Red, no wait, black", pauses of {pause} s, in sound', results)


async def measure(server, corpus):
    venue = Venue(corpus)
    everything = guesses(corpus, venue)
    first, *others = speakers = [Speaker(server.uri, number) for number in range(SPEAKERS)]
    print("| Said | Tries | Right / wrong / asked, % | Delay, median / 95th percentile |")
    print("|---|---|---|---|")
    await first.start()
    results = await alone(first, everything, transcribe)
    for voices in ("human", "synthetic"):
        row(f"Guesses, {voices}, in sound", [r for r in results if r.said.voices == voices])
    right, late = row("All guesses, one table, in sound", results)
    await corrections(first, venue, corpus.split)
    row("One speaker, by the clock", await alone(first, everything[::8], in_real_time))
    for speaker in others:
        await speaker.start()
    process = psutil.Process(server.process.pid)
    worked = sum(process.cpu_times()[:2])
    crowded, _ = row("Eight speakers at once, by the clock", await together(speakers, everything))
    megabytes = process.memory_info().rss / 1e6
    each = 1000 * (sum(process.cpu_times()[:2]) - worked) / len(everything)
    print(f"With eight: {each:.0f} ms of processor time a guess, and {megabytes:.0f} MB.")
    return min(right, crowded) >= TARGET_RIGHT and late <= TARGET_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--split", choices=SPLITS, default="reporting")
    args = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.1f}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as home, Served(home, seed=1, hears=True) as server:
        return 0 if asyncio.run(measure(server, Corpus(args.corpus, args.split))) else 1


if __name__ == "__main__":
    sys.exit(main())
