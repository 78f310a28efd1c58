// Keeps the second half of a double tap, or of a double Enter, from answering the next question.

const SETTLE_MS = 450;
const GUARDED = "#ask, #seats, #tools, #picker, #own-care";

const timers = {};

function mark(name) {
  clearTimeout(timers[name]);
  document.body.classList.add(name);
  timers[name] = setTimeout(() => document.body.classList.remove(name), SETTLE_MS);
}

// The next question is up within milliseconds, under the finger that answered the last.
export const settle = () => mark("settling");

// A secret card is for no question, so only this page's own tap holds its button back.
export function settleAfterTap() {
  mark("tapped");
  settle();
}

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    // A name was typed for no particular question, and must not be lost.
    if (!button?.closest(GUARDED) || button.form) return;
    const guard = button.closest("#play") ? "tapped" : "settling";
    if (document.body.classList.contains(guard)) event.stopPropagation();
  },
  { capture: true },
);

// A key that is held down would answer for everyone.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
