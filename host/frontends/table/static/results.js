// What has just happened, by name: the table's result, a phone's own, and who pays.

import { card } from "./cards.js";
import { byId, element, redraw, setText, shape, shrinkToFit, word } from "./dom.js";
import { isTelevision } from "./layout.js";
import { lastOrder } from "./memory.js";
import { isPending } from "./pending.js";

const SPOTLIGHT_MS = 2800;
const DUE_MS = 20000;
const MOST_NAMED = 3;

let spotlightTimer, dueTimer;

// `before` is the last view shown, if any.
export function drawResults(before, view) {
  const { result, you, said = [] } = view;
  // The penalty that ends a game is shown with the finale.
  const ending = view.phase === "summary";
  const playing = ending ? view.penalties.length > 0 : view.phase !== "lobby";
  const own = playing && (!ending || you?.result?.number === result.number) ? you?.result : null;
  // Whatever else happens, a phone's own result stays until its player has another.
  const others = playing && result && withoutPlayer(result, you?.name);
  // In one column the finale lies below the first screenful.
  const winners = isTelevision() ? [] : (view.finale?.winners ?? []);
  redraw(byId("result"), [others, winners], () => [
    ...(others ? tableResult(others, view) : []),
    winners.length > 0 &&
      part(word(winners.length > 1 ? "winners" : "winner"), who(winners.join(", "))),
  ]);
  drawOwn(own, before?.you?.result, view);
  const newReply = said.at(-1)?.number !== before?.said?.at(-1)?.number;
  if (newReply || before?.night !== view.night || before?.held) {
    const newResult = result && (before?.held || result.number > (before?.result?.number ?? 0));
    setText("aside", newResult || view.finale ? "" : said.at(-1)?.lines.join(" "));
  }
  if (before && paidIn(before) !== paidIn(view)) spotlight(view);
  if (byId("history-dialog").open) drawHistory(view);
}

export function drawHistory(view) {
  const { history = [] } = view;
  const line = (result) => element("li", "result", ...tableResult(result, view, true));
  redraw(byId("history"), history, () =>
    history.length ? history.map(line).reverse() : [element("li", "", word("no_history"))],
  );
}

const paidIn = ({ result, finale }) =>
  JSON.stringify(result?.penalties.length ? [result.number, result.penalties, !finale] : null);

function withoutPlayer(result, name) {
  return {
    ...result,
    guess: result.guess?.name === name ? null : result.guess,
    penalties: result.penalties.filter((each) => each.name !== name),
  };
}

function amount({ kind, amount: number, shot }) {
  if (shot && kind === "drinks") return word("shot");
  return word(`${number === 1 ? "amount" : "amounts"}_${kind}`, { number });
}

// Those who pay alike, together: [[names, what they pay], ...].
function payers(penalties) {
  const paid = new Map();
  for (const each of penalties) paid.set(each.name, [...(paid.get(each.name) ?? []), amount(each)]);
  const groups = new Map();
  for (const [name, parts] of paid) {
    const text = parts.join(" + ");
    groups.set(text, [...(groups.get(text) ?? []), name]);
  }
  return [...groups].map(([text, names]) => [names, text]);
}

function named(names, { players }, most = Infinity) {
  const rest = players.filter(({ name, status }) => status === "here" && !names.includes(name));
  if (names.length > MOST_NAMED && !rest.length) return word("everyone");
  if (names.length > MOST_NAMED && rest.length === 1) return word("everyone_but", rest[0]);
  return names.length > most ? word("several", { count: names.length }) : names.join(", ");
}

const part = (...children) =>
  element("span", "part", ...children.flatMap((each) => (each ? [each, " "] : [])));
const who = (name) => element("bdi", "name", name);
const small = (code) => code && card(code, "small");

function verdict(guess) {
  return element("span", `verdict ${guess.verdict}`, shape(guess.verdict), word(guess.verdict));
}

function tableResult(result, view, inFull = !isTelevision()) {
  const { guess, laid, turned, penalties, move } = result;
  const own = penalties.filter((each) => each.name === guess?.name);
  const others = penalties.filter((each) => !own.includes(each));
  const groups = payers(others);
  // The television's banner has two short lines. Its spotlight and its captions tell the rest.
  const everybody = [...new Set(others.map(({ name }) => name))];
  const total = others.reduce((sum, each) => sum + each.amount, 0);
  const crowded = !inFull && groups.length > 1 && everybody.length > MOST_NAMED;
  const rest = crowded ? [[everybody, word("in_all", { total })]] : groups;
  const showsCard = turned && (inFull || !(guess || laid || rest.length));
  return [
    move && part(word("last_move", { move })),
    guess && part(who(guess.name), verdict(guess), small(guess.card), own.map(amount).join(" + ")),
    laid && part(who(laid.name), word("laid"), small(laid.card)),
    ...rest.map(([names, text]) => part(who(named(names, view, MOST_NAMED)), text)),
    showsCard && part(word("turned"), small(turned)),
  ];
}

function drawOwn(own, earlier, view) {
  const line = byId("own-result");
  const isNew =
    JSON.stringify(own) !== JSON.stringify(earlier) && own?.number === view.result?.number;
  // Someone who has just stopped must not be left looking at "Drink".
  const mode = view.players?.find(({ name }) => name === view.you?.name)?.mode;
  const stopped =
    (mode !== "drinks" || isPending()) && own?.penalties.some(({ kind }) => kind === "drinks");
  const pays = own?.penalties.length > 0 && view.penalties.length > 0;
  const again = line.classList.contains("due") && own?.number !== earlier?.number;
  const draw = (due) => {
    line.classList.toggle("due", due);
    redraw(line, [own, due], () => (own ? ownResult(own, due, again) : []));
  };
  // Once only, however often the page is loaded.
  const order = JSON.stringify([view.night, own?.number, own?.penalties]);
  if (isNew && pays && !stopped && lastOrder.get() !== order) {
    lastOrder.set(order);
    clearTimeout(dueTimer);
    dueTimer = setTimeout(() => draw(false), DUE_MS);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    draw(true);
  } else if (
    isNew ||
    stopped ||
    own?.number !== earlier?.number ||
    !line.classList.contains("due")
  ) {
    clearTimeout(dueTimer);
    draw(false);
  }
}

function ownResult({ guess, penalties }, due, again) {
  const orders = penalties.map((each) => word(`due_${each.kind}`, { amount: amount(each) }));
  return [
    (guess || !due) &&
      part(
        who(word("you")),
        guess && verdict(guess),
        small(guess?.card),
        !due && penalties.map(amount).join(" + "),
      ),
    due && again && part(word("due_again")),
    due && element("strong", "order", orders.join(" + ")),
  ];
}

// For a moment, who pays is the largest thing on the television.
function spotlight(view) {
  const panel = byId("spotlight");
  const groups = view.penalties?.length ? payers(view.result.penalties) : [];
  clearTimeout(spotlightTimer);
  panel.hidden = !groups.length || !isTelevision();
  if (panel.hidden) return;
  const rows = groups.map(([names, text]) =>
    element("p", "", who(named(names, view)), element("span", "amount", text)),
  );
  const poster = element("div", rows.length > 1 ? "several" : "", ...rows);
  panel.replaceChildren(poster);
  shrinkToFit(poster);
  spotlightTimer = setTimeout(() => (panel.hidden = true), SPOTLIGHT_MS);
}
