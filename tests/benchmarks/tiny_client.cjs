// Connects the peers' load generator to Siegehall. Every socket is a guest of its own.
const WebSocket = require("ws");

const ACKNOWLEDGE_EVERY = 200;
const MOVE_NUMBER = /^\{"type":"update","seq":(\d+),"step":\d+,"patch":\{"seq":(\d+)/;
const ids = new Map();

async function post(port, path, body, headers) {
  const url = `http://127.0.0.1:${port}/api/v1/${path}`;
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

module.exports = async (port, name, seat, onSeq) => {
  const headers = { Authorization: `Bearer ${(await post(port, "guests", {})).token}` };
  if (seat === "0") ids.set(name, (await post(port, "matches", { game: "tiny" }, headers)).id);
  if (seat === "1") await post(port, `matches/${ids.get(name)}/join`, {}, headers);
  const url = `ws://127.0.0.1:${port}/ws/v1/matches/${ids.get(name)}`;
  const socket = new WebSocket(url, { headers, perMessageDeflate: false });
  const send = (message) => socket.send(JSON.stringify(message));
  const move = (cell, seq) => send({ type: "act", id: `${seq}`, action: { type: "play", cell } });
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (data) => {
      const head = data.toString("latin1", 0, 80);
      const update = MOVE_NUMBER.exec(head);
      if (update) {
        if (update[2] % ACKNOWLEDGE_EVERY === 0) send({ type: "ping", seq: Number(update[1]) });
        onSeq(Number(update[2]), data.length);
      } else if (head.startsWith('{"type":"snapshot"')) resolve({ move });
      else if (/^\{"type":"(refused|closing)"/.test(head)) throw new Error(`${data}`);
    });
  });
};
