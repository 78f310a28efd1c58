// Opening and closing dialogs, and the two small ones that ask something first.

import { announceIn } from "./captions.js";
import { byId, setText, word } from "./dom.js";
import { clearReply } from "./reply.js";

const shown = () => document.querySelector("dialog[open]");

// One at a time, so that the focus goes back to the page itself. `start` is where to begin.
export function openDialog(id, start) {
  const dialog = byId(id);
  closeDialog();
  clearReply();
  announceIn(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  dialog.onclose = followDialog;
  if (!start) return;
  start.tabIndex = -1;
  start.focus();
  start.scrollIntoView({ block: "nearest" });
}

export function closeDialog() {
  shown()?.close();
  followDialog();
}

const followDialog = () => announceIn(shown() ?? document.querySelector("main"));

// A button's action that asks before it does `act`.
export function confirming(question, label, act) {
  if (!act) return null;
  return () => {
    setText("confirm-question", question);
    setText("confirm", label);
    byId("confirm").onclick = act;
    openDialog("confirm-dialog");
  };
}

export const confirmingLeave = (act) => confirming(word("leave_question"), word("leave"), act);

export function askName(name) {
  setText("new-name-label", word("rename_label", { name }));
  byId("new-name").value = byId("new-name").dataset.name = name;
  openDialog("rename-dialog");
  byId("new-name").select();
}
