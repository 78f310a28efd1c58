// Cards, and the badge by which a player is known at a glance.

import { element, shape, word } from "./dom.js";

// A code such as 10H; null for a card face down; undefined for an empty place.
export function card(code, classes = "") {
  const made = element("span", `card ${classes}`);
  made.setAttribute("role", "img");
  if (!code) {
    made.classList.add(code === null ? "back" : "empty");
    made.setAttribute("aria-label", word(code === null ? "face_down" : "not_turned"));
    return made;
  }
  const suit = code.slice(-1);
  made.classList.add(`suit-${suit}`);
  made.setAttribute("aria-label", word(code));
  made.append(
    element("span", code.length > 2 ? "rank wide" : "rank", code.slice(0, -1)),
    shape(`suit-${suit}`),
    element("span", "suit-name", word(suit)),
  );
  return made;
}

export function badge(name, seat) {
  const made = element("span", "badge", name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase());
  made.style.background = `var(--seat-${seat % 12})`;
  made.setAttribute("aria-hidden", "true");
  return made;
}
