// Keeps the second half of a double tap, or of a double Enter, from answering the next question.

const SETTLE_MS = 450;
const GUARDED = "#ask, #seats, #tools, #picker";

let timer;

// The next question is up within milliseconds, under the finger that answered the last.
export function settle() {
  clearTimeout(timer);
  document.body.classList.add("settling");
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    // A name was typed for no particular question, and must not be lost.
    if (!button?.closest(GUARDED) || button.form) return;
    if (document.body.classList.contains("settling")) event.stopPropagation();
  },
  { capture: true },
);

// A key that is held down would answer for everyone.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
