"""What an utterance means."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reading:
    intent: str
    value: str | None = None
    seat: int | None = None  # the player whom it names
    number: int | None = None
    names: str = ""  # what filled an open slot, as it was written
    game: str | None = None
    mode: str | None = None
    # A gift: seats with their amounts. Those with None share what is left.
    shares: tuple[tuple[int, int | None], ...] = ()
    addressed: bool = False  # it began with "dealer"
    guessed: str = ""  # the words that were assumed, when they should be asked about
    spoken: bool = False
    confirmed: bool = False
    named: bool = True  # False when "me" was taken to be that player

    @property
    def bare(self) -> bool:
        """Only a name, which may have been called across the table."""
        return self.value == "name"
