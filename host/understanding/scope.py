"""What the reader is told about the moment at which something is said."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    answers: tuple[str, ...]  # the intents that answer the open question, the usual one first
    commands: tuple[str, ...] = ()  # the others that count now. Of two that fit, the earlier wins.
    unlikely: tuple[str, ...] = ()  # those commands that a recogniser need not listen for
    asked: int | None = None  # the seat whose question it is
    amount: int | None = None  # what is left to give, or what a matching card would give
    last_guess: str | None = None  # the guess that undo would take back
    talk_is_free: bool = False  # a pause, a truth or a dare: most talk is not for the host

    @property
    def intents(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.answers, *self.commands)))
