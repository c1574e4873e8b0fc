// A bad link under the page's real WebSocket. `setLink` takes:
//   "good"    all passes, and what was held goes first
//   "slow"    what the page sends is held
//   "deaf"    requests arrive, and their replies are lost
//   "down"    the socket closes, what was held is lost, and new sockets and fetches fail
{
  let state = "good";
  let latest;
  const held = [];
  const fail = (socket) => {
    socket.onclose?.({ code: 1006, reason: "" });
    socket.close();
  };
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      latest = this;
      const lose = (event) => (state === "deaf" || state === "down") && event.stopImmediatePropagation();
      this.addEventListener("message", lose);
      if (state === "down") queueMicrotask(() => fail(this));
    }

    send(bytes) {
      if (state === "slow") held.push(() => super.send(bytes));
      else if (state !== "down") super.send(bytes);
    }
  };
  const { fetch } = window;
  window.fetch = (...given) => (state === "down" ? Promise.reject(new TypeError()) : fetch(...given));
  window.setLink = (next) => {
    const before = state;
    state = next;
    const sends = held.splice(0);
    if (next === "down") return latest && fail(latest);
    for (const send of sends) send();
    if (before === "down") dispatchEvent(new Event("online"));
  };
}
