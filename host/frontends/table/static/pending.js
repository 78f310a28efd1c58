// Requests for care, which the browser keeps until the host has acknowledged them.

import { word } from "./dom.js";
import { isPhone, unique, unsent } from "./memory.js";

const CARE = /^(?<action>cut_off|own_mode:(?:soft|dare)|mode:soft)(?::(?<name>.+))?$/s;
const EVENING_MS = 6 * 60 * 60 * 1000;

const underWay = new Set();

function kept() {
  try {
    return JSON.parse(unsent.get()).filter(({ at }) => Date.now() - at < EVENING_MS);
  } catch {
    return [];
  }
}

// A phone and the table view in one browser each send their own.
const own = () => kept().filter(({ phone }) => phone === isPhone);
const save = (requests) => unsent.set(requests.length ? JSON.stringify(requests) : null);

export const isCare = (tap) => CARE.test(tap);
export const isPending = (action) => own().some((each) => !action || each.action === action);

export function keep(tap) {
  const { action, name } = CARE.exec(tap).groups;
  if (own().some((each) => each.action === action && each.name === name)) return;
  save([...kept(), { id: unique(), at: Date.now(), phone: isPhone, action, name }]);
}

export const described = (requests = own()) =>
  requests
    .map(({ action, name }) => {
      const what = word(action.replace(/.*:/, "mode_"));
      return word("pending_care", { what, name: name ?? word("everyone") });
    })
    .join(", ");

// `request` sends a message and gives its receipt. `done` gets each request that is settled.
export function sendPending(view, request, done) {
  for (const each of own().filter(({ id }) => !underWay.has(id))) {
    const name = each.name && (view.you?.name ?? each.name); // They may have been renamed since.
    const tap = name ? `${each.action}:${name}` : each.action;
    underWay.add(each.id);
    request({ type: "tap", tap, turn: view.turn, id: each.id }).then((receipt) => {
      underWay.delete(each.id);
      if (receipt) done(each, receipt);
    });
  }
}

export const drop = ({ id }) => save(kept().filter((each) => each.id !== id));
