// The host's lines, for the eye and for a screen reader.

import { byId, element, redraw, setText, word } from "./dom.js";
import { announcing } from "./memory.js";

const ROOM_FOR_EARLIER = 100; // characters
const KEPT_ANNOUNCEMENTS = 5;
const AFTER_FOCUS_MS = 250; // A screen reader cuts a line short to name the newly focused button.

export function drawCaptions({ said = [], heard, phase }) {
  // The latest reply and any remarks since always show. What came just before shows if it fits.
  let first = said.length - 1;
  while (first > 0 && !said[first].asking.length && phase !== "summary") first--;
  const textOf = (replies) => replies.flatMap((reply) => reply.lines).join(" ");
  const latest = textOf(said.slice(first));
  let earlier = first > 0 ? textOf([said[first - 1]]) : "";
  if (latest && earlier.length + latest.length > ROOM_FOR_EARLIER) earlier = "";
  redraw(byId("said"), [earlier, latest], () => [
    earlier && element("p", "earlier", earlier),
    latest && element("p", "", latest),
  ]);
  setText("heard", heard && word("heard", { words: heard }));
}

const live = byId("live");
const unsaid = [];

// Behind an open dialog a live region is silent, so it moves into the dialog.
export function announceIn(parent) {
  if (live.parentNode === parent) return;
  live.replaceChildren();
  parent.append(live);
}

export function announce(...lines) {
  if (!lines.length) return;
  // Of two lines that come at once, Orca would say only the second.
  if (unsaid.push(...lines) > lines.length) return;
  setTimeout(() => {
    live.append(element("p", "", unsaid.splice(0).join(" ")));
    while (live.children.length > KEPT_ANNOUNCEMENTS) live.firstChild.remove();
  }, AFTER_FOCUS_MS);
}

const labelOf = (button) => button.getAttribute("aria-label") ?? button.textContent;
let focused = {}; // the button that had the focus at the last question, and its label then

addEventListener("focusin", ({ target }) => {
  // Orca is as silent when the focus passes from a Play button that has gone.
  const label = focused.plays && !focused.button.isConnected ? "" : labelOf(target);
  focused = { button: target, label, plays: target.matches("#play button") };
});

// Orca is silent when the focused button is relabelled, so nobody would know what Enter does.
export function announceFocus() {
  const { button, label } = focused;
  if (button !== document.activeElement || !button.matches("#answers button, #players button"))
    return;
  focused.label = labelOf(button);
  if (focused.label === label || button.matches("[aria-disabled]")) return;
  const text = word("focus", { label: focused.label });
  setTimeout(() => byId("relabelled").replaceChildren(element("p", "", text)), AFTER_FOCUS_MS);
}

// `before` is the last view announced, if any. A page that is catching up skips to the latest reply.
export function announceChanges(before, view, catchingUp) {
  const told = before?.night === view.night ? (before?.said?.at(-1)?.number ?? 0) : 0;
  let fresh = (view.said ?? []).filter((reply) => reply.number > told);
  if (catchingUp) {
    const asked = fresh.map((reply) => reply.asking.length > 0).lastIndexOf(true);
    fresh = fresh.slice(view.question ? Math.max(0, asked) : -1);
  }
  if (announcing.get() === "off") fresh = [];
  const asking = fresh.at(-1)?.asking ?? [];
  const lines = fresh.flatMap((reply) => [...reply.lines, ...reply.asking]);
  // Secrets are never in the host's voice, so they are always told, and before the question.
  lines.splice(lines.length - asking.length, 0, ...secrets(before?.you, view.you));
  announce(...lines);
}

function secrets(before, you) {
  if (!you?.secret) return [];
  const known = before?.name === you.name ? before.hand.length : 0;
  const cards = you.hand.slice(known).map((code) => word(code));
  const playable = you.play && you.play.ticket !== before?.play?.ticket;
  return [
    cards.length && word(cards.length > 1 ? "new_cards" : "new_card", { cards: cards.join(", ") }),
    playable && word("can_play", { card: word(you.play.card) }),
  ].filter(Boolean);
}
