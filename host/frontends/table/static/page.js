// Draws each view that the host sends, and sends back what is tapped or typed.

import { announce, announceChanges, announceFocus, drawCaptions, openDialog } from "./captions.js";
import { card } from "./cards.js";
import { byId, fillWords, redraw, setButtons, setText, word } from "./dom.js";
import { boardDetail, drawFelt, invitation } from "./felt.js";
import { chooseLayout, fitPanels, keepingFocus, showQuestion } from "./layout.js";
import { connect } from "./link.js";
import { announcing, isPhone, key, oneColumn, seat } from "./memory.js";
import { drawQuestion } from "./question.js";
import { drawResults } from "./results.js";
import { drawSeats } from "./seats.js";
import { drawCare, drawSettings, rulesButton } from "./settings.js";
import { settle } from "./taps.js";

let view = null;
let announced = null; // the last view that was not held back for the voice
let offline = false;
let acted = false; // The next reply is to this page's own tap.

const send = connect({
  hello: () => ({
    type: "hello",
    key: key.get(),
    name: isPhone ? seat.get() : null,
    phone: isPhone,
  }),
  onView(next, catchingUp) {
    const [before, wasOffline] = [view, offline];
    [view, offline] = [next, false];
    if (wasOffline) showNotice(null, word("online"));
    const newTurn = before?.turn !== view.turn || before?.held !== view.held;
    if (before && newTurn) settle();
    keepingFocus(() => draw(before), answersOf(before) !== answersOf(view));
    followSeat(before);
    if (wantsAttention(before, newTurn)) showQuestion();
    if (view.held) return;
    announceChanges(announced, view, catchingUp);
    announceFocus();
    [announced, acted] = [view, false];
  },
  onLost(stopped) {
    if (offline) return;
    offline = true;
    // A night that has ended well needs no alarm.
    if (!(stopped && view?.phase === "summary")) showNotice(word(stopped ? "stopped" : "offline"));
    if (view) keepingFocus(draw);
  },
});

const answersOf = (each) => JSON.stringify([each?.question?.kind, each?.you?.play?.ticket]);

// Someone who has scrolled down to look at the board is left there until it is their business.
function wantsAttention(before, newTurn) {
  const { you, question } = view;
  const focusAnswers = document.activeElement.matches("#console :focus-visible");
  const mine = you && (question?.player === you.name || you.play);
  const newResult = you?.result?.number !== before?.you?.result?.number;
  return acted || newResult || (newTurn && (mine || focusAnswers));
}

// Each gives a button's action, or nothing while the host is out of reach.
const actions = {
  act(message, first = () => {}) {
    if (offline) return null;
    return () => {
      first();
      settle();
      acted = !document.activeElement.closest("#set-up");
      send(message);
    };
  },
  tap: (tap, first) => actions.act({ type: "tap", tap, turn: view.turn }, first),
  redraw: () => draw(),
};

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
  drawCaptions(view);
  drawCommands();
  if (isPhone) drawPhone();
  fitPanels();
}

function drawCommands() {
  const offered = (group) => (isPhone && !view.you ? [] : (view[group] ?? []));
  const closeMore = () => byId("more-dialog").close();
  const button = ({ say, tap, pressed }) => {
    const idle = tap === "undo" ? !view.undo : tap === "pause" && view.question?.about === "pause";
    const label = tap === "undo" && view.undo ? word("undo", { what: view.undo }) : say;
    return { label, pressed, act: idle ? null : actions.tap(tap, closeMore) };
  };
  // The way out stays on screen: a phone's cut-off, or the rider's stop on the table view.
  const stops = ({ tap }) => tap.startsWith(isPhone ? "cut_off" : "get_off");
  setButtons(
    byId("tools"),
    offered("tools")
      .filter((each) => !stops(each))
      .map(button),
  );
  setButtons(byId("modes"), isPhone ? offered("modes").map(button) : []);
  const more = offered("more").map(button);
  const rules = { ...rulesButton(), act: () => (closeMore(), rulesButton().act()) };
  setButtons(byId("more"), more.length ? [rules, ...more] : []);

  const cutOff = view.players?.find(({ name }) => name === view.you?.name)?.cut_off;
  const stop = (each) =>
    cutOff ? { label: word("cut_off_done") } : { ...button(each), kind: isPhone ? "stop" : "" };
  setButtons(byId("stop"), offered("tools").filter(stops).map(stop));
  byId("typing").hidden = !more.length;
  byId("stand").hidden = !view.you;
}

function drawPhone() {
  const { you, seats, next_game: promised } = view;
  byId("picker").hidden = Boolean(you) || !(view.question || view.held);
  setText("picker-heading", promised ? word("next_game", { name: promised }) : word("choose_seat"));
  const choice = ([name, state]) => ({
    label: word(`seat_${state}`, { name }),
    kind: state === "free" ? "" : "minor",
    act: offline ? null : () => choose(name, state),
  });
  setButtons(byId("free-seats"), promised ? [] : seats.map(choice));
  byId("own").hidden = !you?.hand.length;
  const { hand = [], play, secret } = you ?? {};
  setText("own-heading", word(secret ? "hand_secret" : "hand"));
  redraw(byId("hand"), [hand, play?.card], () =>
    hand.map((code) => card(code, code === play?.card ? "named latest" : "named")),
  );
  const button = play && {
    label: word(play.waiting ? "play_waiting" : "play", { card: word(play.card) }),
    act: play.waiting ? null : actions.act({ type: "play", ticket: play.ticket }),
  };
  setButtons(byId("play"), button ? [button] : []);
}

function choose(name, state) {
  if (state === "taken") {
    showNotice(word("seat_refused", { name }));
  } else if (state === "asleep") {
    setText("take-over-question", word("take_over_question", { name }));
    byId("take-over").onclick = actions.act({ type: "sit", name, take_over: true });
    openDialog("take-over-dialog");
  } else {
    actions.act({ type: "sit", name, take_over: false })();
  }
}

function followSeat(before) {
  if (view.you && view.you.name !== before?.you?.name) {
    seat.set(view.you.name);
    showNotice(null, word("seated", { name: view.you.name }));
  } else if (view.lost) {
    showNotice(word("seat_lost", { name: view.lost }));
    stand();
  }
  // A name that was refused stays in its field, to be mended.
  const names = (each) => JSON.stringify(each?.seats.map(([name]) => name));
  if (acted && names(before) !== names(view)) byId("name").value = "";
}

function stand() {
  seat.set(null);
  send({ type: "stand" });
}

const say = (text) => actions.act({ type: "say", text, turn: view.turn })?.();

byId("naming").onsubmit = (event) => {
  event.preventDefault();
  const field = byId("name");
  field.select();
  const answersHost = view.question?.about === "nickname" && (view.you || !isPhone);
  if (answersHost) say(field.value);
  else actions.act({ type: "join", name: field.value })?.();
};
byId("typing").onsubmit = (event) => {
  event.preventDefault();
  byId("more-dialog").close();
  say(byId("typed").value);
  byId("typed").value = "";
};
byId("stand").onclick = stand;
for (const name of ["care", "join", "more"]) {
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
chooseLayout(() => view && keepingFocus(draw));
fillWords();
setText("heading", word("phase_idle"));
byId("invitation").append(...invitation());
byId("join").append(...invitation());
