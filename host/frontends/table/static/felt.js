// What lies on the table: the last card, the board, the seats and a phone's own hand.

import { byId, element, redraw, setAttribute, shape, word } from "./dom.js";
import { join } from "./setup.js";

const MOST_IN_A_COLUMN = 6;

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

export function drawFelt(view, isPhone) {
  const playing = Boolean(view.board);
  const inviting = !isPhone && !view.last_card && ["idle", "lobby", "dealing"].includes(view.phase);
  byId("invitation").hidden = !inviting;
  byId("last").hidden = inviting || !playing;
  byId("felt").classList.toggle("bare", !playing && !inviting);
  const { verdict } = view;
  redraw(byId("last"), [view.last_card, verdict], () => [
    element("h2", verdict ? "unseen" : "", word(view.last_card ? "last_card" : "deck")),
    verdict && element("p", `verdict ${verdict}`, word(verdict)),
    card(view.last_card ?? null, "named"),
  ]);
  const fan = inviting && !playing ? ["AC", "AD", "AS", "AH"] : [];
  byId("fan").hidden = !fan.length;
  redraw(byId("fan"), fan, () => fan.map((code) => card(code)));
  byId("board").hidden = !playing;
  byId("board").className = view.board?.kind ?? "";
  redraw(byId("board"), view.board, () => (playing ? board(view.board) : []));
  drawPlayers(view);
}

function board({ kind, rows, cards, name }) {
  // Cards to come lie face down where they are laid out in advance.
  const toCome = kind === "dealing" || kind === "bus" ? undefined : null;
  let index = 0;
  const lists = rows.map(({ places, worth, leg }) => {
    const list = element("ol", "places");
    for (const place of places) {
      const code = index < cards.length ? cards[index] : toCome;
      const label = typeof place === "string" ? word(`place_${place}`) : place?.toString();
      const latest = ++index === cards.length && toCome === null;
      list.append(
        element(
          "li",
          "",
          card(code, latest ? "latest" : ""),
          label && element("span", "label", label),
        ),
      );
    }
    const title = worth ? word("row", { worth }) : leg && word(`leg_${leg}`);
    setAttribute(list, "aria-label", title);
    const sign = title && element("span", "sign", worth ? String(worth) : title);
    sign?.setAttribute("aria-hidden", "true");
    return element("div", "row", sign, list);
  });
  return [
    name && element("h2", "", word(`board_${kind}`, { name })),
    element("div", "rows", ...lists),
  ];
}

function drawPlayers(view) {
  const players = [...(view.players ?? [])];
  if (view.phase === "summary") players.sort((one, other) => one.total - other.total);
  const list = byId("players");
  const penalties = new Map(view.penalties);
  const seats = new Map(view.seats);
  const turned = ["pyramid", "river"].includes(view.board?.kind) ? view.board.cards.at(-1) : null;
  const oneColumn = view.phase === "summary" && players.length <= MOST_IN_A_COLUMN;
  byId("seats").hidden = !players.length;
  list.style.setProperty("--rows", oneColumn ? players.length : Math.ceil(players.length / 2));
  while (list.children.length > players.length) list.lastChild.remove();
  players.forEach((player, index) => {
    const item = list.children[index] ?? list.appendChild(element("li"));
    const shown = {
      ...player,
      tags: [player.role, player.status, player.mode].filter(
        (tag) => tag && tag !== "here" && tag !== view.mode,
      ),
      penalty: penalties.get(player.name),
      onPhone: seats.get(player.name) !== "free",
      matches: player.hand.map(
        (code) => Boolean(code) && code.slice(0, -1) === turned?.slice(0, -1),
      ),
    };
    item.className = `seat ${player.status}`;
    setAttribute(item, "aria-current", player.name === view.question?.player || undefined);
    redraw(item, shown, () => seat(shown));
  });
}

function seat({ name, total, hand, tags, penalty, onPhone, matches }) {
  const unseen = (key) => element("span", "unseen", ` ${word(key)} `);
  return [
    element(
      "span",
      "who",
      element("bdi", "name", name),
      onPhone && element("span", "on-phone", shape("phone"), unseen("tag_phone")),
      ...tags.map((tag) => element("span", "tag", word(`tag_${tag}`))),
    ),
    element("span", "total", unseen("total"), String(total)),
    penalty && element("span", "penalty", `+${penalty}`, unseen("just_now")),
    element("span", "held", ...hand.map((code, at) => card(code, matches[at] ? "latest" : ""))),
  ];
}
