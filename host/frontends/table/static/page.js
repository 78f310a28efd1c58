// Draws each view that the host sends, and sends back what is tapped or typed.

import { announce, announceChanges, drawCaptions } from "./captions.js";
import { byId, fillWords, redraw, setButtons, setText, shrinkToFit, word } from "./dom.js";
import { card, drawFelt, invitation } from "./felt.js";
import { connect } from "./link.js";
import { announcing, key, oneColumn, seat } from "./memory.js";

const SETTLE_MS = 450;
const MANY_ANSWERS = 6;
const isPhone = location.pathname.endsWith("/phone");

let view = null;
let offline = false;
let byKeyboard = false;
let typedName = null; // until it shows among the players

const send = connect({
  hello: () => ({ type: "hello", key: key.get(), name: isPhone ? seat.get() : null }),
  onView(next, catchingUp) {
    const [before, wasOffline] = [view, offline];
    [view, offline] = [next, false];
    if (wasOffline) showNotice(null, word("online"));
    if (before && before.turn !== view.turn) settle(byId("answers"));
    keepingFocus(draw);
    followSeat(before);
    announceChanges(before, view, catchingUp);
  },
  onLost(stopped) {
    if (offline || view?.phase === "summary") return;
    offline = true;
    showNotice(word(stopped ? "stopped" : "offline"));
    if (view) keepingFocus(draw);
  },
});

// The next question is up within milliseconds, under the second half of a double tap.
function settle(target) {
  clearTimeout(target.settling);
  target.classList.add("settling");
  target.settling = setTimeout(() => target.classList.remove("settling"), SETTLE_MS);
}

function tap(message) {
  settle(document.body);
  send(message);
}

function say(text, anyTurn = false) {
  tap({ type: "say", text, turn: anyTurn ? null : view.turn });
}

function showNotice(text, spoken = text) {
  setText("notice", text);
  byId("notice").hidden = !text;
  if (spoken) announce(spoken);
}

function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  const isShown = (each) => each.getClientRects().length > 0;
  if (focused === document.body || (focused.isConnected && !focused.closest("[hidden]"))) return;
  const places = ["#name", "#answers button", "#free-seats button", "#captions", "#open-more"];
  const next = places
    .map((each) => document.querySelector(each))
    .find((each) => each && isShown(each));
  next.focus({ preventScroll: !byKeyboard });
}

function draw() {
  const heading = word(`phase_${view.phase}`);
  const { board } = view;
  document.title = word("title", { heading });
  document.body.dataset.phase = view.phase;
  document.body.dataset.question = view.question?.dare ? "dare" : (view.question?.kind ?? "");
  setText("heading", heading);
  setText("detail", board && word(`detail_${board.kind}`, { ...board, count: board.cards.length }));
  setText("me", view.you?.name);
  drawFelt(view, isPhone);
  drawQuestion();
  drawCaptions(view);
  drawCommands();
  if (isPhone) drawPhone();
  fitPanels();
}

function chooseLayout() {
  document.documentElement.classList.toggle("television", !isPhone && !oneColumn.get());
  fitPanels();
}

function fitPanels() {
  if (!isPhone) [byId("ask"), byId("captions")].forEach(shrinkToFit);
}

function drawQuestion() {
  const { question, you } = view;
  // A phone with no seat may help to fill the lobby, and no more.
  const mayAnswer = !isPhone || you || view.phase === "lobby";
  byId("ask").hidden = !question || !mayAnswer;
  if (byId("ask").hidden) return;
  const { player, kind, options, text, dare } = question;
  const mine = Boolean(you) && player === you.name;
  const waiting = Boolean(you && player) && !mine;
  const turn = mine ? "your_turn" : player ? "turn" : "anyone";
  setText("turn", word(turn, { name: player }));
  setText("dare", dare);
  setText("question", text);
  byId("ask").classList.toggle("mine", mine);
  byId("ask").classList.toggle("crowded", !waiting && options.length > MANY_ANSWERS);
  byId("naming").hidden = kind !== "name" || waiting;
  const answers = options.map((label) => ({
    label,
    minor: kind === "give" && !view.players.some(({ name }) => name === label),
    icons: suitsOf(label, kind),
    act: offline ? null : () => say(label),
  }));
  // The idle button holds the focus between a player's turns.
  setButtons("answers", waiting ? [{ label: word("waiting_for", { name: player }) }] : answers);
}

function suitsOf(label, kind) {
  return [..."HDCS"]
    .filter((suit) => kind === "suit" && word(suit) === label)
    .map((suit) => `suit-${suit}`);
}

function drawCommands() {
  for (const group of ["tools", "modes", "more"]) {
    const offered = isPhone && !view.you ? [] : (view[group] ?? []);
    const buttons = offered.map(({ say: label, any_turn: anyTurn, pressed }) => {
      const act = () => {
        byId("more-dialog").close();
        say(label, anyTurn);
      };
      return { label, pressed, act: offline ? null : act };
    });
    setButtons(group, buttons);
  }
  byId("typing").hidden = !view.question || (isPhone && !view.you);
  byId("stand").hidden = !view.you;
}

function drawPhone() {
  const { you, seats } = view;
  byId("picker").hidden = Boolean(you) || !seats.length || view.phase === "summary";
  setButtons(
    "free-seats",
    seats.map(([name, state]) => ({
      label: word(`seat_${state}`, { name }),
      act: () => choose(name, state),
    })),
  );
  byId("own").hidden = !you?.hand.length;
  const { hand = [], play, secret } = you ?? {};
  setText("own-heading", word(secret ? "hand_secret" : "hand"));
  redraw(byId("hand"), [hand, play?.card], () =>
    hand.map((code) => card(code, code === play?.card ? "named latest" : "named")),
  );
  const button = play && {
    label: word(play.waiting ? "play_waiting" : "play", { card: word(play.card) }),
    act: play.waiting || offline ? null : () => tap({ type: "play", ticket: play.ticket }),
  };
  setButtons("play", button ? [button] : []);
}

function choose(name, state) {
  if (state === "taken") {
    showNotice(word("seat_refused", { name }));
  } else if (state === "asleep") {
    setText("take-over-question", word("take_over_question", { name }));
    byId("take-over").onclick = () => tap({ type: "sit", name, take_over: true });
    byId("take-over-dialog").showModal();
  } else {
    tap({ type: "sit", name, take_over: false });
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
  const [name] = view.seats.find(([each]) => each.toLowerCase() === typedName) ?? [];
  if (name) {
    typedName = null;
    byId("name").value = "";
    if (isPhone && !view.you) send({ type: "sit", name, take_over: false });
  }
}

function stand() {
  seat.set(null);
  send({ type: "stand" });
}

addEventListener("resize", fitPanels);
addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("keydown", (event) => {
  byKeyboard = true;
  // A key that is held down would answer for everyone.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

byId("naming").onsubmit = (event) => {
  event.preventDefault();
  typedName = byId("name").value.trim().toLowerCase();
  byId("name").select(); // Kept until it is seated: another phone's name may get in first.
  say(byId("name").value);
};
byId("typing").onsubmit = (event) => {
  event.preventDefault();
  byId("more-dialog").close();
  say(byId("typed").value);
  byId("typed").value = "";
};
byId("stand").onclick = stand;
byId("open-join").onclick = () => byId("join-dialog").showModal();
byId("open-more").onclick = () => byId("more-dialog").showModal();
byId("announce").checked = announcing.get() !== "off";
byId("announce").onchange = ({ target }) => announcing.set(target.checked ? "on" : "off");
byId("layout").hidden = isPhone;
byId("one-column").checked = Boolean(oneColumn.get());
byId("one-column").onchange = ({ target }) => {
  oneColumn.set(target.checked ? "on" : null);
  chooseLayout();
};

// Nobody touches the laptop while they play by voice. Browsers allow this on localhost alone.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", keepAwake);

keepAwake();
chooseLayout();
fillWords();
setText("heading", word("phase_idle"));
byId("invitation").append(...invitation());
byId("join").append(...invitation());
