// Draws each view that the host sends, and sends back what is tapped or typed.

import { announce, announceChanges, announceFocus, drawCaptions } from "./captions.js";
import { drawCommands } from "./commands.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { byId, fillWords, setText, word } from "./dom.js";
import { boardDetail, drawFelt, invitation } from "./felt.js";
import {
  chooseLayout,
  fitPanels,
  focusAnswer,
  isTelevision,
  keepingFocus,
  showQuestion,
} from "./layout.js";
import { connect } from "./link.js";
import { announcing, isPhone, key, oneColumn, seat } from "./memory.js";
import { described, drop, isCare, isPending, keep, sendPending } from "./pending.js";
import { drawPhone } from "./phone.js";
import { drawQuestion } from "./question.js";
import { clearReply, outdateReply, replyAboveQuestion, replyBeside } from "./reply.js";
import { drawResults } from "./results.js";
import { drawSeats } from "./seats.js";
import { drawCare, drawQuestions, drawSettings } from "./settings.js";
import { settle, settleAfterTap } from "./taps.js";

const ANSWERING = "#console, #seats";

let view = null;
let announced = null; // the last view that was not held back for the voice
let fault = null; // why the host is out of reach
let asker = null; // the control whose request is under way

const link = connect({
  hello: () => ({
    type: "hello",
    key: key.get(),
    name: isPhone ? seat.get() : null,
    phone: isPhone,
  }),
  onView(next, catchingUp) {
    const before = view;
    view = next;
    const newTurn = before?.turn !== view.turn || before?.held !== view.held;
    if (before && newTurn) settle();
    if (view.left && !before?.left) closeDialog();
    keepingFocus(
      () => {
        if (newTurn && !asker) outdateReply();
        draw(before);
      },
      answersOf(before) !== answersOf(view),
    );
    followSeat(before);
    sendCare();
    if (wantsAttention(before, newTurn)) showQuestion();
    if (view.held) return;
    announceChanges(announced, view, catchingUp);
    announceFocus();
    announced = view;
  },
  onFault(now) {
    fault = now;
    if (fault) showFault();
    else showNotice(null, word("online"));
    refresh();
  },
});

const answersOf = (each) => JSON.stringify([each?.question?.kind, each?.you?.play?.ticket]);

// Someone who has scrolled down to look or to ask is left there until it is their business.
function wantsAttention(before, newTurn) {
  if (asker) return Boolean(asker.closest(ANSWERING));
  const { you, question } = view;
  const focusAnswers = document.activeElement.matches("#console :focus-visible");
  const mine = you && (question?.player === you.name || you.play);
  const newResult = you?.result?.number !== before?.you?.result?.number;
  return newResult || (newTurn && (mine || focusAnswers));
}

// Each of the first two gives a button's action, or nothing while the host cannot take it.
const actions = {
  act(message) {
    return fault || view.left ? null : ({ currentTarget }) => ask(message, currentTarget);
  },
  tap(tap) {
    if (!isCare(tap) || view.left) return actions.act({ type: "tap", tap, turn: view.turn });
    return ({ currentTarget }) => askForCare(tap, currentTarget);
  },
  notify: (text) => showNotice(text),
  redraw: () => draw(),
};

async function request(message, control) {
  asker = control;
  const receipt = await link.request(message);
  if (asker === control) asker = null;
  return receipt;
}

// True if the host took it.
async function ask(message, control) {
  settleAfterTap();
  const receipt = fault ? null : await request(message, control);
  if (receipt) showReceipt(receipt, control);
  else explain("not_sent", control);
  return receipt?.taken;
}

function askForCare(tap, control) {
  keep(tap);
  if (fault) showFault();
  sendCare(control);
  refresh();
}

// Even to a silent host, which may yet read it.
function sendCare(control = byId("stop")) {
  const listening = () => view.question || view.held;
  if (!listening()) return;
  const send = (message) => request(message, control);
  sendPending(view, send, (care, receipt) => {
    if (!receipt.taken && !listening()) return;
    drop(care);
    refresh();
    if (receipt.taken) showReceipt(receipt, control);
    else showNotice(word("pending_lost", { requests: described([care]) }));
  });
}

function explain(why, control) {
  if (view.left) return;
  replyBeside(control, word(why));
  announce(word(why));
}

// A new question draws the eye and the focus to itself. Any other reply comes to the control.
function showReceipt({ taken, moved, lines }, control) {
  const [text, dialog] = [lines.join(" "), control.closest("dialog")];
  const refusedText = !taken && control.matches("input");
  if (control.closest(ANSWERING) && !refusedText) return keepingFocus(clearReply, false);
  if (!taken && !text && (!dialog || dialog.open)) return explain("not_taken", control);
  const done = taken && dialog?.matches(isTelevision() ? ":not(.staying)" : "#rename-dialog");
  if (!(moved || done || control.closest("#top") || dialog?.open === false)) {
    return replyBeside(control, text);
  }
  if (dialog?.open) closeDialog();
  replyAboveQuestion(text);
  fitPanels();
  if (isTelevision() ? moved && dialog : moved || dialog) focusAnswer();
  showQuestion();
}

// A night that has ended well needs no alarm.
function showFault() {
  const pending = isPending() && word("pending", { requests: described() });
  showNotice([!view?.left && word(fault), pending].filter(Boolean).join(" "));
  // A dialog would hide the notice, but one that holds typed text stays open with the reason.
  if (asker?.matches("dialog input")) explain("not_sent", asker);
  else if (pending) closeDialog();
}

const refresh = () => view && keepingFocus(draw);

function showNotice(text, spoken = text) {
  setText("notice", text);
  byId("notice").hidden = !text;
  if (spoken) announce(spoken);
}

function draw(before = view) {
  const heading = word(`phase_${view.phase}`);
  document.title = word("title", { heading });
  document.body.dataset.phase = view.phase;
  document.body.dataset.question = view.question?.dare ? "dare" : (view.question?.kind ?? "");
  setText("heading", heading);
  setText("detail", view.board && boardDetail(view.board));
  setText("me", view.you?.name);
  drawFelt(view);
  drawResults(before, view);
  drawSeats(view, drawQuestion(view, actions));
  drawSettings(view, actions);
  drawCare(view, actions);
  drawQuestions(actions);
  drawCaptions(view);
  drawCommands(view, actions);
  if (isPhone) drawPhone(view, actions);
  fitPanels();
}

function followSeat(before) {
  if (view.you && view.you.name !== before?.you?.name) {
    seat.set(view.you.name);
    showNotice(null, word("seated", { name: view.you.name }));
  } else if (view.lost) {
    showNotice(word("seat_lost", { name: view.lost }));
    stand();
  }
}

function stand() {
  seat.set(null);
  link.send({ type: "stand" });
}

// What was typed stays in its field until the host has taken it.
function onTyped(id, message) {
  const field = byId(id);
  field.form.onsubmit = async (event) => {
    event.preventDefault();
    const text = field.value;
    if (asker === field && !fault) return;
    field.select();
    if ((await ask(message(text), field)) && field.value === text) field.value = "";
  };
}

const say = (text) => ({ type: "say", text, turn: view.turn });

onTyped("typed", say);
onTyped("new-name", (to) => ({ type: "rename", name: byId("new-name").dataset.name, to }));
onTyped("name", (name) => {
  const answersHost = view.question?.about === "nickname" && (view.you || !isPhone);
  return answersHost ? say(name) : { type: "join", name };
});
byId("stand").onclick = stand;
for (const name of ["join", "more"]) {
  byId(`open-${name}`).onclick = () => openDialog(`${name}-dialog`);
}
byId("announce").checked = announcing.get() !== "off";
byId("announce").onchange = ({ target }) => announcing.set(target.checked ? "on" : "off");
byId("layout").hidden = isPhone;
byId("one-column").checked = Boolean(oneColumn.get());
byId("one-column").onchange = ({ target }) => oneColumn.set(target.checked ? "on" : null);

// Nobody touches the laptop while they play by voice. Browsers allow this on localhost alone.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", keepAwake);

keepAwake();
chooseLayout(refresh);
fillWords();
setText("heading", word("phase_idle"));
byId("invitation").append(...invitation());
byId("join").append(...invitation());
