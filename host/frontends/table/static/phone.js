// What only a phone shows: the choice of seat, its player's cards, and their own care.

import { card } from "./cards.js";
import { confirming } from "./dialogs.js";
import { byId, redraw, setButtons, setText, word } from "./dom.js";

export function drawPhone(view, actions) {
  drawPicker(view, actions);
  drawHand(view.you ?? {}, actions);
  drawOwnCare(view, actions);
}

function drawPicker({ you, seats, question, held, next_game: promised }, { act, notify }) {
  byId("picker").hidden = Boolean(you) || !(question || held);
  setText("picker-heading", promised ? word("next_game", { name: promised }) : word("choose_seat"));
  function choose(name, state) {
    if (state === "taken") return () => notify(word("seat_refused", { name }));
    const sit = act({ type: "sit", name, take_over: state === "asleep" });
    if (state !== "asleep") return sit;
    return confirming(word("take_over_question", { name }), word("take_over"), sit);
  }
  const choice = ([name, state]) => ({
    label: word(`seat_${state}`, { name }),
    kind: state === "free" ? "" : "minor",
    act: choose(name, state),
  });
  setButtons(byId("free-seats"), promised ? [] : seats.map(choice));
}

function drawHand({ hand = [], play, secret }, { act }) {
  byId("own").hidden = !hand.length;
  setText("own-heading", word(secret ? "hand_secret" : "hand"));
  redraw(byId("hand"), [hand, play?.card], () =>
    hand.map((code) => card(code, code === play?.card ? "named latest" : "named")),
  );
  const button = play && {
    label: word(play.waiting ? "play_waiting" : "play", { card: word(play.card) }),
    act: play.waiting ? null : act({ type: "play", ticket: play.ticket }),
  };
  setButtons(byId("play"), button ? [button] : []);
}

function drawOwnCare(view, { tap }) {
  const me = view.players?.find(({ name }) => name === view.you?.name);
  const state = me && careState(me);
  byId("own-care").hidden = !state;
  setText("own-state", state ? word(`own_${state}`, me) : "");
  setText("my-limit", state?.startsWith("at_") ? word("tag_at_limit") : "");
  // The table's limit is not one player's to lift, and a dry table is offered no alcohol.
  const isOwn = ["cut_off", "at_limit"].includes(state);
  const mayReturn = isOwn && view.mode === "drinks" && !view.left;
  const back = mayReturn && { label: word("own_back"), act: tap(`own_mode:drinks:${me.name}`) };
  setButtons(byId("come-back"), back ? [back] : []);
}

function careState(me) {
  if (me.cut_off) return "cut_off";
  if (me.mode !== "drinks" || me.limit === null) return null;
  if (!me.at_limit) return "limit";
  return me.own_limit ? "at_limit" : "at_table_limit";
}
