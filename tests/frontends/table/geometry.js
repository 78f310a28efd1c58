// What a person would see as broken: text that is cut, covered, off the screen or tiny.
() => {
  const faults = [];
  const television = document.documentElement.classList.contains("television");
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const label = (node) => `${node.parentElement?.closest("[id]")?.id}: ${node.textContent.trim().slice(0, 30)}`;
  const unseen = (each) =>
    each && (getComputedStyle(each).clipPath.startsWith("inset(50%") || unseen(each.parentElement));
  // A line's box is taller than its letters.
  const ink = ({ left, right, top, bottom, height }) => ({
    left: left + 1,
    right: right - 1,
    top: top + height * 0.22,
    bottom: bottom - height * 0.22,
  });
  const within = (box, frame) =>
    box.left >= frame.left - 1 && box.right <= frame.right + 1 &&
    box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  const meet = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

  // These lie over the rest, scroll, or repeat the captions, by design.
  const floating = "#spotlight, #notice" + (television ? "" : ", #top");
  const scrolling = television ? "dialog, #captions" : "dialog, #replies, #aside, #reply";
  const things = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || unseen(node.parentElement) || node.parentElement.closest(".card")) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const box of range.getClientRects()) things.push({ node, box: ink(box), holder: node.parentElement });
  }
  for (const node of root.querySelectorAll(".card, .code, input")) {
    for (const box of node.getClientRects()) things.push({ node, box, holder: node.parentElement });
  }

  const screen = { left: 0, right: innerWidth, top: -Infinity, bottom: Infinity };
  if (television && root.tagName === "MAIN") Object.assign(screen, { top: 0, bottom: innerHeight });
  for (const thing of things) {
    const { node, box, holder } = thing;
    if (!within(box, screen)) faults.push(`off the screen, ${label(node)}`);
    for (let frame = holder; frame !== root.parentElement; frame = frame.parentElement) {
      const inside = within(box, frame.getBoundingClientRect());
      if (frame.matches(scrolling)) {
        thing.scrolledAway = !inside;
        break;
      }
      const clips = getComputedStyle(frame).overflowX !== "visible" || frame.matches(".seat, button");
      if (clips && !inside) faults.push(`cut, ${label(node)}`);
    }
    const small = parseFloat(getComputedStyle(holder).fontSize) < 11;
    if (small && holder.matches(".name, #question, #dare, button *")) faults.push(`tiny, ${label(node)}`);
  }
  const layer = ({ holder }) => holder.closest(floating);
  const shown = things.filter((each) => !each.scrolledAway);
  shown.forEach((one, at) => {
    for (const other of shown.slice(at + 1)) {
      if (one.node !== other.node && layer(one) === layer(other) && meet(one.box, other.box)) {
        faults.push(`overlap, ${label(one.node)} and ${label(other.node)}`);
      }
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}
