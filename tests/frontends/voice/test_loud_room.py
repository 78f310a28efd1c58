import pytest

from host.acts.intents import Stake
from host.acts.kinds import Act
from host.acts.meaning import Meaning
from host.frontends.voice.loud_room import LoudRoom
from host.hearing.listener import Heard, Outcome

RED = Meaning((Act("color", "red"),), Stake.ANSWER)


def told_after(heard):
    """The number of each utterance after which the host would speak up."""
    room, told = LoudRoom(), []
    for number, (outcome, at, clarity) in enumerate(heard, 1):
        room.note(Heard(outcome, "red", RED, at, at, at, clarity))
        told += [number] * room.time_to_tell()
    return told


@pytest.mark.parametrize(
    ("clarities", "told"), [([10] * 12, [5]), ([25, 10, 25] * 4, []), ([25] * 5 + [10] * 5, [8])]
)
def test_answers_that_barely_top_the_room_are_noticed_once(clarities, told):
    assert told_after([(Outcome.ACT, 0, each) for each in clarities]) == told


@pytest.mark.parametrize(("apart", "told"), [(5, [3]), (20, [])])
def test_so_are_near_misses_that_come_close_together(apart, told):
    assert told_after([(Outcome.MISSED, apart * n, 40) for n in range(6)]) == told
