// The buttons that answer no question: the way out at the top, the bar, and those under More.

import { confirmingLeave, openDialog } from "./dialogs.js";
import { byId, setButtons, word } from "./dom.js";
import { isPhone } from "./memory.js";
import { isPending } from "./pending.js";
import { drawHistory } from "./results.js";
import { playerButtons, rulesButton } from "./settings.js";

const opener = (name, first) => ({
  label: word(name),
  act() {
    first?.();
    openDialog(`${name}-dialog`);
  },
});

export function drawCommands(view, actions) {
  const { you } = view;
  const offered = (group) => (isPhone && !you ? [] : (view[group] ?? []));
  const button = ({ say, tap, pressed }) => {
    const idle = tap === "undo" ? !view.undo : tap === "pause" && view.question?.about === "pause";
    const label = tap === "undo" && view.undo ? word("undo", { what: view.undo }) : say;
    const act = idle ? null : actions.tap(tap);
    // Before the finale, the host itself asks whether to quit.
    return { label, pressed, act: tap === "quit" && view.finale ? confirmingLeave(act) : act };
  };
  // The way out stays on screen: a phone's cut-off, or the rider's stop on the table view.
  const stops = ({ tap }) => tap.startsWith(isPhone ? "cut_off" : "get_off");
  const tools = offered("tools");
  setButtons(byId("tools"), tools.filter((each) => !stops(each)).map(button));
  setButtons(byId("modes"), isPhone ? offered("modes").map(button) : []);

  const more = offered("more").map(button);
  const first = [rulesButton(), opener("questions"), opener("history", () => drawHistory(view))];
  const last = you ? playerButtons(you.name, actions.tap) : [];
  setButtons(byId("more"), more.length ? [...first, ...more, ...last] : []);

  function stop(each) {
    if (!isPhone) return button(each);
    if (view.players.find(({ name }) => name === you.name).cut_off) {
      return { label: word("cut_off_done"), act: () => byId("own-care").focus() };
    }
    if (isPending("cut_off")) return { label: word("pending_button") };
    return { ...button(each), kind: "stop" };
  }
  setButtons(byId("stop"), tools.filter(stops).map(stop));
  byId("typing").hidden = !more.length;
  byId("stand").hidden = !you || view.left;
  byId("open-join").hidden = Boolean(view.left);
}
