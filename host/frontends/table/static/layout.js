// Chooses between the television and the column, and keeps the focus and the question in view.

import { byId, isShown, shrinkToFit } from "./dom.js";
import { isPhone, oneColumn } from "./memory.js";

const roomy = matchMedia("(min-width: 68em) and (min-height: 35em) and (orientation: landscape)");
const FITTED = `#result, #ask, #captions, #bar, .seat,
  #board h2, #bets, #poster, #set-up, .winner, #finale > *`;
const ANSWERS = [
  "#name",
  ".mine #answers button",
  "#play button",
  "#players button",
  "#answers button",
];
const FALLBACKS = ["#free-seats button", "#open-more"];
const IN_DIALOG = ["dialog[open] form[method] button:not([hidden])"];
const LEAST_FOR_ANSWERS_PX = 56;
const fitted = new WeakMap();

export const isTelevision = () => document.documentElement.classList.contains("television");

export function chooseLayout(redraw) {
  const choose = () => {
    const television = !isPhone && !oneColumn.get() && roomy.matches;
    document.documentElement.classList.toggle("television", television);
    redraw();
  };
  addEventListener("resize", choose);
  byId("one-column").addEventListener("change", choose);
  choose();
}

// Only what has changed, since each try lays the page out again.
export function fitPanels() {
  if (!isTelevision()) return fitAnswers();
  const room = [
    innerWidth,
    innerHeight,
    byId("players").children.length,
    document.body.dataset.phase,
    byId("top").textContent, // It shares its row with the result.
  ];
  for (const panel of document.querySelectorAll(FITTED)) {
    const content = [...room, panel.textContent, panel.querySelectorAll("*").length].join();
    if (fitted.get(panel) !== content) shrinkToFit(panel);
    fitted.set(panel, content);
  }
  byId("captions").scrollTop = byId("captions").scrollHeight;
}

// The answers get what is left of the screen. If that is too little, the rest makes way.
function fitAnswers() {
  const replies = byId("replies");
  const left = () => innerHeight - (replies.getBoundingClientRect().top + scrollY);
  byId("console").className = "";
  for (const step of ["tight", "tighter"]) {
    if (isShown(replies) && left() < LEAST_FOR_ANSWERS_PX) byId("console").classList.add(step);
  }
  replies.style.setProperty("--room-left", `${Math.max(left(), LEAST_FOR_ANSWERS_PX)}px`);
}

// Behind an open dialog nothing can take the focus.
export function focusAnswer() {
  const choices = document.querySelector("dialog[open]") ? IN_DIALOG : [...ANSWERS, ...FALLBACKS];
  choices
    .map((each) => document.querySelector(each))
    .find((each) => each && isShown(each))
    ?.focus({ preventScroll: choices !== IN_DIALOG });
}

// After `change`, whoever was answering is on an answer still, and on the first if `newKind`.
export function keepingFocus(change, newKind) {
  const focused = document.activeElement;
  const answering = focused.closest("#console, #seats");
  change();
  if (focused === document.body) return;
  const kept = document.activeElement === focused && isShown(focused);
  if (!kept || (answering && newKind)) focusAnswer();
}

// The result, the question and its answers share the first screenful.
export function showQuestion() {
  if (isTelevision() || document.querySelector("dialog[open]")) return;
  scrollTo(0, 0);
  byId("replies").scrollTop = 0;
  if (document.activeElement.matches(":focus-visible")) {
    document.activeElement.scrollIntoView({ block: "nearest" });
  }
}

// The bar at the top is sticky, and what is scrolled to must stop short of it.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--top", `${byId("top").offsetHeight}px`);
}).observe(byId("top"));
