// The open question, and the buttons that answer it.

import { byId, setButtons, setText, word } from "./dom.js";
import { confirmingLeave } from "./dialogs.js";
import { isTelevision } from "./layout.js";
import { isPhone } from "./memory.js";
import { holdsPreset } from "./settings.js";

const MANY_ANSWERS = 6;
const SMALL_GIFTS = [1, 2, 3];

let chosen = {}; // a gift that is being split, and how much of it each seat that is tapped gets

// Returns the buttons that the seats become, by name.
export function drawQuestion(view, { tap, act, redraw }) {
  const { question, you, held, left } = view;
  // A phone with no seat may help to fill the lobby, and no more.
  const mayAnswer = !isPhone || you || (view.phase === "lobby" && question?.kind !== "name");
  byId("ask").hidden = !left && (!(question || held) || !mayAnswer);
  const { player, kind, about, text, dare, amount, answers = [], recipients = [] } = question ?? {};
  const mine = Boolean(you) && player === you.name;
  const waiting = Boolean(you && player) && !mine;
  const giving = kind === "give" && !waiting;
  const gift = JSON.stringify([player, view.phase, view.board?.cards]);
  if (kind === "give" && chosen.gift !== gift) chosen = { gift };
  const share = { amount: Math.min(chosen.amount ?? amount, amount) };

  const turn = word(mine ? "your_turn" : player ? "turn" : "anyone", { name: player });
  const hint = giving && isTelevision() && word("give_hint", share);
  setText("turn", held || left ? "" : hint || turn);
  // Where room is short, it shows only if the question does not name its player.
  byId("turn").classList.toggle(
    "obvious",
    !hint && (!player || `${dare} ${text}`.includes(player)),
  );
  setText("dare", dare);
  setText("poster", isTelevision() ? dare : "");
  setText("question", held ? word("held") : left ? word("left") : text);
  byId("ask").classList.toggle("mine", mine);
  placeNameForm(view, kind === "name" && about !== "who" && !waiting);

  const shares = giving && amount > 1 ? [amount, ...SMALL_GIFTS.filter((n) => n < amount)] : [];
  const shareButton = (each) => ({
    label: each === amount ? word("give_all", { amount }) : String(each),
    pressed: each === share.amount,
    act: () => redraw((chosen.amount = each === amount ? null : each)),
  });
  setButtons(byId("amounts"), shares.map(shareButton));

  const gifts = (giving ? recipients : []).map((name) => ({
    label: isTelevision() ? `+${share.amount}` : name,
    name: word("give_to", { amount: share.amount, name }),
    act: tap(`give:${share.amount}:${name}`),
  }));
  let buttons = answers.map((phrase) => ({
    label: about === "pause" && answers.length === 1 ? word("carry_on") : phrase,
    kind: giving || kind === "name" ? "minor" : kind === "color" ? colorOf(phrase, answers) : "",
    icon: kind === "suit" ? suitOf(phrase) : undefined,
    act: tap(`answer:${phrase}`),
  }));
  if (!isTelevision()) buttons.unshift(...gifts);
  if (question?.all_here) buttons[0].label = word("all_here");
  if (about === "another") buttons = anotherGame(buttons, view, tap);
  // One button holds the focus between a player's turns.
  if (waiting) buttons = [{ label: word("waiting_for", { name: player }) }];
  if (held) buttons = [{ label: word("skip"), kind: "minor", act: act({ type: "skip" }) }];
  setButtons(byId("answers"), buttons);
  byId("ask").classList.toggle("crowded", buttons.length > MANY_ANSWERS);
  return new Map(isTelevision() ? gifts.map((gift, at) => [recipients[at], gift]) : []);
}

// "Same again" stands out, and the rule that the host suggests is one tap away.
function anotherGame([again, ...others], { finale, rules }, tap) {
  const no = others.at(-1);
  no.act = confirmingLeave(no.act);
  const { preset, rule } = finale?.suggestion ?? {};
  const tried = preset
    ? holdsPreset(rules, preset)
    : rules[rule?.split("=")[0]] === rule?.split("=")[1];
  const suggested = (preset || rule) && {
    label: word("try_it"),
    pressed: tried,
    act: tap(preset ? `preset:${preset}` : `rule:${rule}`),
  };
  return [
    again,
    ...[suggested, ...others].filter(Boolean).map((each) => ({ ...each, kind: "minor" })),
  ];
}

// A phone with no seat types its own name where it would pick one.
function placeNameForm(view, asked) {
  const form = byId("naming");
  const joining = isPhone && !view.you;
  form.hidden = joining ? Boolean(view.next_game) : !asked;
  setText("add-name", word(joining ? "add_name" : "add_other"));
  if (joining && form.parentNode !== byId("picker")) byId("picker").append(form);
  if (!joining && form.parentNode !== byId("replies")) byId("amounts").before(form);
}

const colorOf = (phrase, answers) => ["red", "black"][answers.indexOf(phrase)] ?? "";

function suitOf(phrase) {
  const suit = [..."HDCS"].find((each) => word(each) === phrase);
  return suit && `suit-${suit}`;
}
