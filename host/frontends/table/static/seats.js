// The scoreboard. While a gift is being given, each seat that can take it is a button.

import { badge, card } from "./cards.js";
import {
  byId,
  element,
  redraw,
  setAttribute,
  setButtons,
  setChildren,
  shape,
  word,
} from "./dom.js";
import { isTelevision } from "./layout.js";

const USUAL_TABLE = 4;
const MOST_IN_THE_FINALE = 6;
const MOST_WITH_LARGE_CARDS = 6;

// `gifts` maps a name to the button that gives to that player.
export function drawSeats(view, gifts) {
  const players = (view.players ?? []).map((player, seat) => ({ ...player, seat }));
  if (view.phase === "summary") players.sort((one, other) => one.total - other.total);
  const uncounted = view.phase === "lobby" && isTelevision();
  const count = Math.max(players.length, view.places || (uncounted ? USUAL_TABLE : 0));
  const list = byId("players");
  byId("seats").hidden = !count;
  list.style.setProperty("--rows", count);
  list.classList.toggle("many", count > MOST_WITH_LARGE_CARDS);
  const make = () => element("li", "", element("div", "plate"), element("div", "gift"));
  const places = Array.from({ length: count }, (_, at) => players[at]);
  setChildren(list, places, make, (item, player, at) => {
    const gift = gifts.get(player?.name);
    item.classList.add("seat");
    item.dataset.status = player?.status ?? "empty";
    const asked = Boolean(player) && player.name === view.question?.player;
    setAttribute(item, "aria-current", asked || undefined);
    const shown = player && { ...player, ...marks(player, view), offered: Boolean(gift) };
    redraw(item.firstChild, shown ?? at, () =>
      shown ? plate(shown) : [element("span", "who", word("empty_seat", { number: at + 1 }))],
    );
    item.firstChild.classList.toggle("bare", !player?.hand.length);
    setButtons(item.lastChild, gift ? [gift] : []);
  });
}

const limitTag = (player) => (player.at_limit ? "at_limit" : player.own_limit && "limit");

function marks(player, view) {
  const turned = ["pyramid", "river"].includes(view.board?.kind) ? view.board.cards.at(-1) : null;
  const cutOff = player.cut_off && "cut_off";
  const mode = player.mode !== view.mode && !(cutOff && player.mode === "soft") && player.mode;
  const limit = player.mode === "drinks" && limitTag(player);
  const onPhone = (new Map(view.seats).get(player.name) ?? "free") !== "free";
  const status = player.status !== "here" ? player.status : view.secret && !onPhone && "no_phone";
  const tags = [player.role, status, cutOff, mode, limit];
  const standings = isTelevision() ? (view.finale?.standings ?? []) : [];
  const standing = standings.find(({ name }) => name === player.name);
  return {
    tags: [
      ...tags.filter(Boolean).map((tag) => word(`tag_${tag}`, player)),
      ...(standing && standings.length > MOST_IN_THE_FINALE ? [word("standing", standing)] : []),
    ],
    penalty: new Map(view.penalties).get(player.name),
    onPhone,
    matches: player.hand.map((code) => Boolean(code) && code.slice(0, -1) === turned?.slice(0, -1)),
  };
}

function plate({ name, seat, total, hand, tags, penalty, onPhone, matches, offered }) {
  const unseen = (key) => element("span", "unseen", ` ${word(key)} `);
  const mark = penalty && !offered && element("span", "penalty", `+${penalty}`, unseen("just_now"));
  return [
    element(
      "span",
      "who",
      element("bdi", "name", name),
      " ",
      onPhone && element("span", "on-phone", shape("phone"), unseen("tag_phone")),
      ...tags.flatMap((tag) => [" ", element("span", "tag", tag)]),
    ),
    element("span", "total", unseen("total"), String(total)),
    mark || (offered ? element("span", "badge") : badge(name, seat)),
    element("span", "held", ...hand.map((code, at) => card(code, matches[at] ? "latest" : ""))),
  ];
}
