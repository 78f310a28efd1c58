"""Any history, with any bits flipped, against a model that knows which lines were hit."""

import re
import tempfile
from pathlib import Path

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from host.storage.disk import Disk
from host.storage.journal import HEADER, Journal, UnusableJournal

# How far back each record reaches: 0 is a move, 1 an amendment, and more an undo.
STEPS = st.lists(st.sampled_from([0, 0, 0, 1, 2, 4]), min_size=1, max_size=12)


def written(path, steps):
    """Returns the history after each record. Every night is different."""
    journal, histories = Journal(Disk(path.parent), path), []
    for number, back in enumerate(steps):
        night = b'{"move":%d,"story":{"of":{"Jo":"%s"}}}' % (number, b"JH" * (40 + number))
        journal.write(max(0, len(journal.records) - back), night)
        histories.append(list(journal.records))
    journal.save(may_create=True)
    journal.close()
    return histories


def opened(path):
    """Its nights, and its warnings. It is saved, as by a host that has started."""
    disk = Disk(path.parent)
    journal = Journal(disk, path)
    try:
        journal.load()
        journal.save(may_create=True)
    except UnusableJournal as error:
        disk.warn(str(error), path)
    journal.close()
    return journal.records, disk.take_warnings()


@settings(max_examples=500)
@given(STEPS, st.data())
def test_flipped_bits_cost_only_the_records_that_they_hit(steps, data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.jsonl")
        histories = written(path, steps)
        spoilt = bytearray(path.read_bytes())
        lines = [range(*line.span()) for line in re.finditer(b".+", spoilt)][1:]
        line_ends = [len(HEADER) - 1, *(line.stop for line in lines)]
        places = st.sampled_from(range(len(spoilt))) | st.sampled_from(line_ends)
        flips = data.draw(st.sets(st.tuples(places, st.integers(0, 7)), min_size=1, max_size=4))
        for place, bit in flips:
            spoilt[place] ^= 1 << bit
        assume(not re.match(rb'.{22}[^\n]"format":[4-9]', spoilt))  # That is a newer journal.
        assume(not spoilt.startswith(HEADER.replace(b"2", b"1")))
        path.write_bytes(spoilt)
        nights, warnings = opened(path)

        [(problem, kept)] = warnings
        assert problem == "file_damaged" and Path(kept).read_bytes() == spoilt
        hit = [n for n, line in enumerate(lines) if any(place in line for place, _ in flips)]
        sound = [n for n in range(len(lines)) if n not in hit]
        if not sound:
            assert not nights
            return
        truth, lost = histories[sound[-1]], [histories[n][-1] for n in hit]
        assert nights[-1] == truth[-1]
        assert nights == [night for night in truth if night in nights], "undo reaches a false past"
        missing = [night for night in truth if night not in nights + lost]
        # A lost record may have been an undo, which puts one more night in doubt, unless the
        # records after it show that it was a move.
        assert len(missing) <= (len(hit) if any(steps) else 0)
        assert opened(path) == (nights, [])
