// The game, the mode, the presets and the house rules; and each player's care.

import { askName, confirming, openDialog } from "./dialogs.js";
import { byId, element, hasWord, redraw, setButtons, setChoices, word } from "./dom.js";
import { isPhone } from "./memory.js";
import { settings } from "./setup.js";

const ruleName = (rule) => word(`rule_${rule}`);
const valueName = (rule, value) =>
  hasWord(`value_${rule}_${value}`) ? word(`value_${rule}_${value}`) : value;

const [choices, unusual, opener] = ["choices", "unusual", "buttons"].map((each) =>
  element("div", each),
);
byId("set-up").append(choices, unusual, opener);

export const holdsPreset = (rules, preset) =>
  Object.entries(settings.presets[preset]).every(([rule, value]) => rules[rule] === value);

export const rulesButton = () => ({
  label: word("all_rules"),
  act: () => openDialog("rules-dialog"),
});

export function drawSettings(view, { tap }) {
  byId("set-up").hidden = view.phase !== "lobby";
  if (!view.rules) return;
  const row = (title, intent, values, isSet) => ({
    title: word(title),
    buttons: values.map((value) => ({
      label: word(`${intent}_${value}`),
      pressed: isSet(value),
      act: tap(`${intent}:${value}`),
    })),
  });
  const holds = (preset) => holdsPreset(view.rules, preset);
  const game = row("game", "game", settings.games, (each) => each === view.game);
  const mode = row("modes", "mode", settings.modes, (each) => each === view.mode);
  const presets = row("presets", "preset", Object.keys(settings.presets), holds);
  setChoices(choices, [game, mode, presets]);
  setButtons(opener, [rulesButton()]);

  const rules = Object.entries(settings.rules);
  const changed = rules
    .filter(([rule, [usual]]) => view.rules[rule] !== usual)
    .map(([rule]) =>
      word("rule_is", { rule: ruleName(rule), value: valueName(rule, view.rules[rule]) }),
    );
  redraw(unusual, changed, () =>
    (changed.length ? changed : [word("usual_rules")]).map((text) => element("p", "", text)),
  );
  const ruleRow = ([rule, values]) => ({
    title: ruleName(rule),
    // A number that was said or typed may be none of those on offer.
    buttons: [...new Set([...values, view.rules[rule]])].map((value) => ({
      label: valueName(rule, value),
      pressed: value === view.rules[rule],
      act: tap(`rule:${rule}=${value}`),
    })),
  });
  setChoices(byId("rules"), [presets, mode, ...rules.map(ruleRow)]);
}

export function drawCare(view, { tap }) {
  const players = (view.players ?? []).filter(({ status }) => status !== "left");
  byId("open-care").hidden = isPhone || !players.length || !view.modes?.length;
  const row = ({ name, own_mode: mode, status, cut_off: cutOff }) => {
    const button = (label, pressed, action, kind) => ({
      label: word(label),
      pressed,
      kind,
      act: tap(`${action}:${name}`),
    });
    const buttons = [
      button("cut_off", cutOff, "cut_off", "stop"),
      ...settings.modes.map((each) => button(`mode_${each}`, each === mode, `own_mode:${each}`)),
      button("away", status === "away", status === "away" ? "back" : "away"),
      ...playerButtons(name, tap),
    ];
    return { title: name, buttons };
  };
  const tableModes = settings.modes.map((each) => ({
    label: word(`mode_${each}`),
    pressed: each === view.mode,
    act: tap(`mode:${each}`),
  }));
  setChoices(byId("care"), [...players.map(row), { title: word("table"), buttons: tableModes }]);
  // It opens on whoever is being asked, as "cut me off" would.
  const asked = players.findIndex(({ name }) => name === view.question?.player);
  byId("open-care").onclick = () => openDialog("care-dialog", byId("care").children[asked]);
}

export function playerButtons(name, tap) {
  const label = (key) => word(isPhone ? `${key}_me` : key);
  const question = word("remove_question", { name });
  return [
    { label: label("rename"), act: () => askName(name) },
    { label: label("remove"), act: confirming(question, label("remove"), tap(`remove:${name}`)) },
  ];
}

export function drawQuestions({ tap }) {
  const button = ([name, label]) => ({ label, act: tap(name) });
  setButtons(byId("questions"), Object.entries(settings.questions).map(button));
}
