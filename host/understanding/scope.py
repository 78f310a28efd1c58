"""What the reader is told about the moment at which something is said."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from host.understanding.grammar import Grammar


@dataclass(frozen=True)
class Scope:
    """It names the grammar's headings. Of two that fit the same words, the earlier wins."""

    answers: tuple[str, ...]  # those that answer the open question, the usual one first
    commands: tuple[str, ...] = ()  # the others that count now
    unlikely: tuple[str, ...] = ()  # those commands that a recogniser need not listen for
    # When not None, speech must start with "dealer", but for these headings and for care.
    unaddressed: tuple[str, ...] | None = None
    asked: str | None = None  # the player whose question it is
    rider: str | None = None
    amount: int | None = None  # what is left to give, or what a matching card would give
    last_guess: str | None = None  # the guess that undo would take back
    talk_is_free: bool = False  # a pause, a truth or a dare: most talk is not for the host

    @property
    def question(self) -> str:
        return self.answers[0] if self.answers else ""

    @property
    def headings(self) -> tuple[str, ...]:
        return self.answers + self.commands


class Context(NamedTuple):
    """One utterance, and all that its clauses are read against."""

    grammar: Grammar
    scope: Scope
    text: str = ""
    spoken: bool = False  # A recogniser wrote it.

    def only(self, *headings: str) -> "Context":
        return self._replace(scope=replace(self.scope, answers=headings, commands=()))
