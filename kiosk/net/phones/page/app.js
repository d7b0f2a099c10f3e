// Shows the newest snapshot. The page keeps nothing that a reload would lose.

import { art, button, el, message, words } from "./dom.js";
import { act, hand } from "./hand.js";
import { offerToJoin, stopOffering } from "./join.js";
import { ask, listen, reopen } from "./line.js";

const find = (selector) => document.querySelector(selector);
let snapshot = {}, deadline = 0, offline = false, shown = "";

function show(status, ...content) {
  find("#status").textContent = status;
  const fresh = el("main", {}, ...content);
  // Left alone if nothing differs, so that a finger on its way down still finds its button.
  const picture = `${snapshot.turn} ${fresh.innerHTML}`;
  if (content.length && picture !== shown) {
    shown = picture;
    find("main").replaceChildren(...fresh.childNodes);
  }
}

async function openRules() {
  const dialog = find("#rules"), sections = (await ask("/rules"))[snapshot.game] ?? [];
  const text = sections.flatMap(([title, body]) => [el("h2", {}, title), el("p", {}, body)]);
  dialog.replaceChildren(button("first", () => dialog.close(), words.backToGame), ...text);
  if (!dialog.open) dialog.showModal();
}

const rulesButton = () => button("small", openRules, words.rules);
const logo = () => art(`logos/logo-${snapshot.game}`, snapshot.game);

const SCREENS = {
  lobby: ({ title, seated }) => [
    words.lobby,
    message(logo(), title, seated, words.lobbyHelp),
    el(".row", {}, button("small", () => act({ act: "leave" }), words.leave), rulesButton()),
  ],
  waiting: () => [words.waiting, message(null, words.stayPut, words.waitingHelp)],
  playing: ({ status }) => [status, ...hand(snapshot, draw, rulesButton())],
  over: ({ title, score }) => [words.over, message(logo(), title, score, words.overHelp)],
  elsewhere: () => [
    words.elsewhere,
    message(null, words.oneAtATime, words.elsewhereHelp),
    button("first", reopen, words.playHere),
  ],
};

function draw() {
  document.body.classList.toggle("offline", offline);
  document.body.classList.toggle("your-turn", Boolean(snapshot.turn) && !offline);
  if (snapshot.portrait) find("#face").src = `/art/players/${snapshot.portrait}.svg`;
  if (snapshot.state in SCREENS) show(...SCREENS[snapshot.state](snapshot));
  if (offline) show(words.reconnecting);
  tick();
}

function tick() {
  const left = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  find("#clock").textContent = snapshot.turn && !offline ? left : "";
}

function receive(next) {
  const wasSeated = "name" in snapshot;
  if (next.turn && next.turn !== snapshot.turn) find("#rules").close();
  [snapshot, offline, deadline] = [next, false, performance.now() + 1000 * next.seconds];
  stopOffering();
  draw();
  if (next.state === "outside") offerToJoin(show, wasSeated && words.farewell);
}

setInterval(tick, 250);
listen(receive, () => ((offline = true), draw()));
