// Building the page. Everything goes in as text, never as markup.

import { words } from "./setup.js";

const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.48, 0.42, 0.36, 0.3, 0.24, 0.19];

export const byId = (id) => document.getElementById(id);

export function word(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const hasWord = (key) => key in words;

export function element(tag, classes = "", ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.filter(Boolean));
  return made;
}

export function shape(id) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
}

export function setAttribute(target, name, value) {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, value);
}

export const isShown = (each) => each.getClientRects().length > 0;

const drawn = new WeakMap();

// Only when `data` has changed, so that a screen reader keeps its place. True if it had.
export function redraw(target, data, draw) {
  const key = JSON.stringify(data ?? null);
  if (drawn.get(target) === key) return false;
  drawn.set(target, key);
  target.replaceChildren(...draw().filter(Boolean));
  return true;
}

// Keeps one child for each item, and reuses those that are there.
export function setChildren(parent, items, make, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, at) => update(parent.children[at] ?? parent.appendChild(make()), item, at));
}

// Buttons are relabelled in place, so that focus stays where it is.
export function setButtons(group, buttons) {
  setChildren(
    group,
    buttons,
    () => element("button"),
    (button, { label, name, act, pressed, kind = "", icon }) => {
      redraw(button, [label, icon], () => [icon && shape(icon), element("span", "", label)]);
      button.className = kind;
      setAttribute(button, "aria-label", name);
      setAttribute(button, "aria-pressed", pressed);
      setAttribute(button, "aria-disabled", act ? undefined : true);
      button.onclick = act ?? null;
    },
  );
}

// Rows of buttons, each under a title of its own.
export function setChoices(parent, rows) {
  const make = () => element("div", "choice-row", element("bdi"), element("div", "buttons"));
  setChildren(parent, rows, make, (row, { title, buttons }) => {
    row.setAttribute("role", "group");
    setAttribute(row, "aria-label", title);
    redraw(row.firstChild, title, () => [title]);
    setButtons(row.children[1], buttons);
  });
}

// On a television a panel has a fixed size, and nobody can scroll it: its text shrinks instead.
// A word is broken only if it would have to be small to stay whole.
export function shrinkToFit(panel) {
  const names = [...panel.querySelectorAll(".who, .name, .held")];
  // An inline name has no box to overflow, though Firefox gives it a scroll width.
  const boxes = [panel, ...names.filter((each) => getComputedStyle(each).display !== "inline")];
  const fits = (scale) => {
    panel.style.setProperty("--fit", scale);
    const wide = boxes.some((each) => each.scrollWidth > each.clientWidth + 1);
    return !wide && panel.scrollHeight <= panel.clientHeight + 1;
  };
  panel.classList.remove("squeezed");
  if (fits(1)) return;
  const size = (each) => parseFloat(getComputedStyle(each).fontSize);
  const leastWhole = Math.min(0.62, size(document.body) / size(names[0] ?? panel));
  if (SCALES.some((scale) => scale >= leastWhole && fits(scale))) return;
  panel.classList.add("squeezed");
  SCALES.some(fits);
}

export function fillWords() {
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = word(each.dataset.word);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", word(each.dataset.label));
  }
}
