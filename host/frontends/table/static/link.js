// The socket to the host, which mends itself after sleep, a gap in the wi-fi or a restart.

import { unique } from "./memory.js";

const HOST_STOPPED = 4000;
// Time is counted in ticks, so that a page that was itself asleep or busy blames nobody.
const TICK_MS = 500;
const RETRY_TICKS = 2;
const SILENT_TICKS = 8; // The host gives a sign of life every three.
const HOPELESS_TICKS = 20;

// `onFault` gets "offline", "stopped" or "silent", and null once the host answers again.
export function connect({ hello, onView, onFault }) {
  let socket;
  let quiet = 0; // ticks since the socket last did anything
  let fault = null;
  const awaited = new Map(); // requests without a receipt, by id

  function report(now) {
    if (now !== fault) onFault((fault = now));
  }

  const overdue = () => [...awaited.values()].some(({ ticks }) => ticks >= SILENT_TICKS);

  function conclude(id, receipt) {
    awaited.get(id)?.resolve(receipt);
    awaited.delete(id);
  }

  function abandon() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    for (const id of [...awaited.keys()]) conclude(id, null);
    quiet = 0;
  }

  function open() {
    if (socket) abandon();
    socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    let first = true;
    socket.onopen = () => send(hello());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      quiet = 0;
      if (message.receipt) conclude(message.receipt.id, message.receipt);
      if ((message.phase || !first) && !overdue()) report(null);
      if (!message.phase) return;
      onView(message, first);
      first = false;
    };
    socket.onclose = ({ code }) => {
      abandon();
      // Failing to reach a host that has stopped is no news.
      report(code === HOST_STOPPED || fault === "stopped" ? "stopped" : "offline");
    };
  }

  function tick() {
    quiet++;
    for (const each of awaited.values()) each.ticks++;
    if (quiet >= SILENT_TICKS || overdue()) report(fault ?? "silent");
    if (quiet >= (socket.onclose ? HOPELESS_TICKS : RETRY_TICKS)) open();
  }

  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // Gives the host's receipt, or null if the socket breaks first.
  async function request(message) {
    if (socket.readyState !== WebSocket.OPEN) return null;
    const id = message.id ?? unique();
    send({ ...message, id });
    return new Promise((resolve) => awaited.set(id, { resolve, ticks: 0 }));
  }

  // A socket that slept may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  setInterval(tick, TICK_MS);
  open();
  return { send, request };
}
