// The socket to the host, which mends itself after sleep, a gap in the wi-fi or a restart.

const HOST_STOPPED = 4000;
const RETRY_MS = 1000;
const SILENCE_MS = 25000; // The host sends something every ten seconds.

export function connect({ hello, onView, onLost }) {
  let socket, timer;

  function openIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function open() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    let first = true;
    socket.onopen = () => send(hello());
    socket.onmessage = ({ data }) => {
      openIn(SILENCE_MS);
      const view = JSON.parse(data);
      if (!view.phase) return;
      onView(view, first);
      first = false;
    };
    socket.onclose = ({ code }) => {
      openIn(RETRY_MS);
      onLost(code === HOST_STOPPED);
    };
    openIn(SILENCE_MS);
  }

  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // A socket that slept may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  open();
  return send;
}
