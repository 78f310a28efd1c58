"""Messages between a device and the child process that holds it open."""

from typing import Literal, NamedTuple

Kind = Literal["microphone", "speaker"]


class Open(NamedTuple):
    kind: Kind
    name: str | None  # None: the system's default
    latency: float  # seconds of buffering to ask for
    last: str | None  # the device that was open before


class Clip(NamedTuple):
    """Mono 16-bit sound to play after what is queued. With none, drop what is queued."""

    number: int
    pcm: bytes


class Batch(NamedTuple):
    """How many of the microphone's blocks to send at a time."""

    blocks: int


class Opened(NamedTuple):
    name: str
    rate: int
    channels: int
    choices: list[str]


class DeviceRefused(NamedTuple):
    reason: str
    unknown_name: bool = False


class Block(NamedTuple):
    """16-bit sound just recorded, or, in mono, just handed to the speaker."""

    time: float  # by the monotonic clock, which processes share
    pcm: bytes
    glitch: bool  # the device overflowed or ran dry
    played: int = 0  # the number of the last clip that is over
