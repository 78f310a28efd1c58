// What lies in the middle of the table: the last card, the board and the finale.

import { card } from "./cards.js";
import { byId, element, redraw, setAttribute, shape, word } from "./dom.js";
import { isPhone } from "./memory.js";
import { join } from "./setup.js";

const CONFETTI = 28;

let lying = { key: null, count: 0 }; // what the board held when it was last drawn

export function invitation() {
  const code = element("img", "code");
  code.src = "join.svg";
  code.alt = word("join_code");
  const link = element("a", "", word("join_link"));
  link.href = join.url;
  link.target = "_blank";
  const [before, after] = word("join_private", { flag: "\n" }).split("\n");
  const advice = element("p", "advice", before, element("code", "", "--table 0.0.0.0:8765"), after);
  return [element("h2", "", word("join")), code, link, ...(join.private ? [advice] : [])];
}

export function boardDetail(board) {
  const length = board.rows.flatMap((row) => row.places).length;
  const kind = board.kind === "bus" && board.misses_left !== null ? "bus_ending" : board.kind;
  return word(`detail_${kind}`, { ...board, count: board.cards.length, length });
}

export function drawFelt(view) {
  const { board, verdict, finale, last_card: last } = view;
  const inviting = !isPhone && !last && ["idle", "lobby", "dealing"].includes(view.phase);
  byId("invitation").hidden = !inviting;
  byId("invitation").firstChild.textContent = word(view.secret ? "join_secret" : "join");
  byId("last").hidden = inviting || !board;
  byId("felt").hidden = isPhone && view.phase === "idle";
  byId("last").className = verdict ?? "";
  redraw(byId("last"), last, () => [
    element("h2", "unseen", word(last ? "last_card" : "deck")),
    card(last ?? null, last ? "named turning" : ""),
  ]);
  byId("board").hidden = !board;
  byId("board").className = board?.kind ?? "";
  redraw(byId("board"), board, () => (board ? boardParts(board) : []));
  byId("finale").hidden = !finale;
  redraw(byId("finale"), finale, () => (finale ? finaleParts(finale) : []));
  redraw(byId("scenery"), Boolean(finale?.winners.length), () =>
    finale?.winners.length ? confetti() : [],
  );
}

function boardParts({ kind, rows, cards, name, misses, bets }) {
  const key = `${kind} ${name}`;
  const known = lying.key === key ? Math.min(lying.count, cards.length) : cards.length;
  lying = { key, count: cards.length };
  // Cards to come lie face down where they are laid out in advance.
  const toCome = kind === "dealing" || kind === "bus" ? undefined : null;
  let length = 0;
  const place = (label) => {
    const at = length++;
    const made = card(
      at < cards.length ? cards[at] : toCome,
      cards[at] && at >= known ? "turning" : "",
    );
    made.style.setProperty("--order", at - known);
    made.classList.toggle("latest", at === cards.length - (toCome === null ? 1 : 0));
    const text = typeof label === "string" ? word(`place_${label}`) : label?.toString();
    return element("li", "", made, text && element("span", "label", text));
  };
  const lists = rows.map(({ places, worth, leg }) => {
    const list = element("ol", "places", ...places.map(place));
    const title = worth ? word("row", { worth }) : leg && word(`leg_${leg}`);
    setAttribute(list, "aria-label", title);
    const sign = title && element("span", "sign", worth ? String(worth) : title);
    sign?.setAttribute("aria-hidden", "true");
    return element("div", "row", sign, list);
  });
  const laidOut = element("div", "rows", ...lists);
  laidOut.style.setProperty("--across", rows[0].places.length);
  return [
    name && element("h2", "", word(`board_${kind}`, { name })),
    laidOut,
    kind.endsWith("bus") && road(known / length, cards.length / length),
    bets?.length > 0 && betList(bets, misses),
  ];
}

function road(from, to) {
  const made = element("div", "road", shape("coach"));
  made.style.setProperty("--from", from);
  made.style.setProperty("--to", to);
  return made;
}

function betList(bets, misses) {
  const nearest = Math.min(...bets.map(([, bet]) => Math.abs(bet - misses)));
  const items = [...bets]
    .sort(([, one], [, other]) => one - other)
    .map(([name, bet]) => {
      const leads = Math.abs(bet - misses) === nearest;
      const mark = leads && element("span", "unseen", ` ${word("bet_nearest")}`);
      const number = element("b", "", String(bet));
      return element("li", leads ? "nearest" : "", element("bdi", "name", name), " ", number, mark);
    });
  const made = element("div", "", element("h3", "", word("bets")), element("ol", "", ...items));
  made.id = "bets";
  return made;
}

function finaleParts({ winners, awards, standings, suggestion }) {
  const names = (each) => element("bdi", "name", each);
  const winning = element(
    "div",
    "winning",
    shape("crown"),
    element("h2", "", word(winners.length > 1 ? "winners" : "winner")),
    element("p", "winner", ...winners.flatMap((name, at) => [at > 0 && ", ", names(name)])),
    suggestion && element("p", "suggestion", suggestion.text),
  );
  const awarded = awards.map(({ title, player, line }) =>
    element(
      "li",
      "",
      element("h3", "", title),
      names(player),
      element("p", "", line.replace(`${title}: `, "")),
    ),
  );
  const placed = standings.map(({ name, wins, total }) =>
    element("li", "", names(name), " ", element("span", "", word("standing", { wins, total }))),
  );
  const section = (name, items, heading) =>
    items.length > 0 &&
    element("div", name, element("h2", heading, word(name)), element("ol", "", ...items));
  return [
    winners.length > 0 && winning,
    section("awards", awarded, "unseen"),
    section("standings", placed, ""),
  ];
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, at) => {
    const piece = element("i");
    piece.style.left = `${(at * 37) % 100}%`;
    piece.style.background = `var(--seat-${at % 12})`;
    piece.style.animationDelay = `${((at * 7) % 13) * 0.12}s`;
    return piece;
  });
}
