// The way to the cabinet: snapshots down a stream that mends itself, and requests up.

import { words } from "./dom.js";

const SILENCE_MS = 12000; // the cabinet pings every five seconds
const RETRY_MS = 1000;
let source, timer, listener;

export function listen(onSnapshot, onTrouble) {
  listener = { onSnapshot, onTrouble };
  // A locked phone's stream can die without a word, so each return opens a new one.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : reopen()));
  addEventListener("pageshow", (event) => event.persisted && reopen());
  addEventListener("online", reopen);
  reopen();
}

export function reopen() {
  hangUp();
  source = new EventSource("/events");
  source.addEventListener("ping", expectMore);
  source.onerror = () => retry(RETRY_MS);
  source.onmessage = ({ data }) => {
    const snapshot = JSON.parse(data);
    ["outside", "elsewhere"].includes(snapshot.state) ? hangUp() : expectMore();
    listener.onSnapshot(snapshot);
  };
  expectMore();
}

function hangUp() {
  source?.close();
  clearTimeout(timer);
}

function expectMore() {
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE_MS, 0);
}

function retry(delay) {
  hangUp();
  listener.onTrouble();
  timer = setTimeout(reopen, delay);
}

// The cabinet's answer, which has a `refusal` if it will not or cannot be reached.
export async function ask(path, body) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), 6000);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    return await (await fetch(path, { ...post, signal: abort.signal })).json();
  } catch {
    return { refusal: words.unreached, unreached: true };
  }
}
