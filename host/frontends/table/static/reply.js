// The answer to this page's own request, shown where it was asked for.

import { byId, element, isShown } from "./dom.js";
import { isTelevision } from "./layout.js";

const reply = element("p");
reply.id = "reply";
reply.tabIndex = 0; // A long one scrolls.

export const clearReply = () => reply.remove();

// The game has moved on. In a dialog, someone may still be reading.
export const outdateReply = () => reply.closest("dialog[open]") || clearReply();

export function replyAboveQuestion(text) {
  reply.textContent = text;
  if (text && !isTelevision()) byId("results").prepend(reply);
  else clearReply();
}

export function replyBeside(control, text) {
  const dialog = control.closest("dialog");
  reply.textContent = text;
  // A television's captions are always in view, and its rows must not move under the pointer.
  if (!text || !isShown(control) || (isTelevision() && !dialog)) return clearReply();
  const title = isTelevision() && dialog.querySelector(".title h2");
  (title || control.closest("form, .buttons")).after(reply);
  const focused = document.activeElement;
  reply.scrollTop = 0;
  reply.scrollIntoView({ block: "nearest" });
  // Where both do not fit on the screen, the focus goes with the reply.
  if (!isInView(focused)) reply.focus();
}

function isInView(each) {
  const { left, width, top, bottom } = each.getBoundingClientRect();
  const at = (y) => each.contains(document.elementFromPoint(left + width / 2, y));
  return each === document.body || (at(top + 2) && at(bottom - 2));
}
