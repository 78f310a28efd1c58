"""A short code that can be said aloud and typed, and that opens the page for a few minutes."""

import secrets
import threading
import time

DIGITS = 4
MINUTES = 5
WRONG_TRIES = 5  # by everyone together, so that a guesser gets in once in 2,000 codes


class JoinCode:
    """Any thread may use it. Any number of guests may use one code."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._code = ""
        self._issued_at = 0.0
        self._tries_left = 0

    def issue(self) -> str:
        """The code before it stops working."""
        with self._lock:
            self._code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            # Not the monotonic clock, which stops while a laptop is shut.
            self._issued_at, self._tries_left = time.time(), WRONG_TRIES
            return self._code

    def admits(self, typed: str) -> bool:
        """Spaces and dashes are passed over. What cannot be a code costs no try."""
        digits = "".join(each for each in typed if each in "0123456789")
        with self._lock:
            is_fresh = 0 <= time.time() - self._issued_at < 60 * MINUTES
            if not (is_fresh and self._tries_left and len(digits) == DIGITS):
                return False
            is_right = secrets.compare_digest(digits, self._code)
            self._tries_left -= not is_right
            return is_right
