// Building the page. Everything goes in as text, never as markup.

import { words } from "./setup.js";

export const byId = (id) => document.getElementById(id);

export function word(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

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
  else target.setAttribute(name, value);
}

const drawn = new WeakMap();

// Only when `data` has changed, so that a screen reader keeps its place.
export function redraw(target, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(target) === key) return;
  drawn.set(target, key);
  target.replaceChildren(...draw().filter(Boolean));
}

// Buttons are relabelled in place, so that focus stays where it is.
export function setButtons(id, buttons) {
  const group = byId(id);
  while (group.children.length > buttons.length) group.lastChild.remove();
  buttons.forEach(({ label, act, pressed, minor = false, icons = [] }, index) => {
    const button = group.children[index] ?? group.appendChild(element("button"));
    redraw(button, label, () => [...icons.map(shape), element("span", "", label)]);
    button.classList.toggle("minor", minor);
    setAttribute(button, "aria-pressed", pressed);
    setAttribute(button, "aria-disabled", act ? undefined : true);
    button.onclick = act ?? null;
  });
}

// On a television a panel has a fixed size, and nobody can scroll it: its text shrinks instead.
export function shrinkToFit(panel) {
  for (const scale of [1, 0.85, 0.72, 0.6, 0.5, 0.42]) {
    panel.style.setProperty("--fit", scale);
    if (panel.scrollHeight <= panel.clientHeight + 1) return;
  }
}

export function fillWords() {
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = word(each.dataset.word);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", word(each.dataset.label));
  }
}
