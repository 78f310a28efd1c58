"""Two whole games in a row by voice, through the installed command and the virtual sound card.

Usage: python -m benchmarks.sound.evening
David is cut off in the first game, and must still be in the second.
"""

import tempfile
import time
from pathlib import Path

from tests.support.hosted import SHORT_NIGHT, Hosted
from tests.support.sound_card import SoundCard


def play_a_game(host: Hosted) -> None:
    while (ask := host.question()).get("about") != "another":
        host.say(host.answer(ask))


def main() -> None:
    with (
        SoundCard() as card,
        tempfile.TemporaryDirectory() as home,
        Hosted(card, Path(home), *SHORT_NIGHT, "--stay", brisk=True, repeats=50) as host,
    ):
        host.question()
        host.say("cut David off")
        play_a_game(host)
        again = host.say("same again")
        play_a_game(host)
        host.say("no")
        status = host.process.wait(60)
    second = [each for each in host.all("penalty") if each["at"] > again["at"]]
    kinds = [each["kind"] for each in second if each["player"] == "David"]
    print(f"{len(host.all('end'))} games in {(time.monotonic() - host.started) / 60:.1f} minutes")
    print(f"{host.tries.count(1)} of {len(host.tries)} utterances taken first time")
    print(f"{len(host.all('heard'))} acted on; exit status {status}")
    print(f"David's penalties in the second game: {len(kinds)}, in drinks: {kinds.count('drinks')}")


if __name__ == "__main__":
    main()
