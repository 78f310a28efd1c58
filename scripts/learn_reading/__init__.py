"""Rebuilds what reading has learnt, from the lessons beside it. See docs/reading.md."""

from pathlib import Path

LESSONS = Path(__file__).with_name("lessons")
