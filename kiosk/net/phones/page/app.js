// Shows the newest snapshot. The page keeps nothing that a reload would lose.

import { art, button, el, message } from "./dom.js";
import { knock, leaveDoor } from "./door.js";
import { act, hand } from "./hand.js";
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
  const text = sections.flatMap(([title, words]) => [el("h2", {}, title), el("p", {}, words)]);
  dialog.replaceChildren(button("first", () => dialog.close(), "BACK TO THE GAME"), ...text);
  if (!dialog.open) dialog.showModal();
}

const rulesButton = () => button("small", openRules, "RULES");
const logo = () => art(`logos/logo-${snapshot.game}`, snapshot.game);

const SCREENS = {
  lobby: ({ name, seated }) => [
    "Waiting for START",
    message(logo(), `${name} is in`, `At the table: ${seated.join(", ")}`, "Press START on the cabinet when everyone has joined."),
    el(".row", {}, button("small", () => act({ act: "leave" }), "LEAVE"), rulesButton()),
  ],
  waiting: () => ["Waiting", message(null, "Stay put", "The table is being set. You keep your seat.")],
  playing: ({ turn, away, actor }) => [
    turn ? "YOUR TURN" : away ? "A droid is playing for you" : actor ? `Waiting for ${actor}` : "Watch the big screen",
    ...hand(snapshot, draw, rulesButton()),
  ],
  over: ({ won, winner, score }) => [
    "Game over",
    message(logo(), won ? "YOU WIN!" : `${winner} wins`, score ? `Your score: ${score.toLocaleString("en")}` : "", "For a rematch, press START on the cabinet. You keep your seat."),
  ],
  elsewhere: () => [
    "Open in another tab",
    message(null, "One at a time", "Your seat is open in another tab."),
    button("first", reopen, "PLAY HERE"),
  ],
};

function draw() {
  document.body.classList.toggle("offline", offline);
  document.body.classList.toggle("your-turn", Boolean(snapshot.turn) && !offline);
  if (snapshot.portrait) find("#face").src = `/art/players/${snapshot.portrait}.svg`;
  if (snapshot.state in SCREENS) show(...SCREENS[snapshot.state](snapshot));
  if (offline) show("Reconnecting…");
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
  leaveDoor();
  draw();
  if (next.state === "outside") knock(show, wasSeated && "You have left the table. Thanks for playing!");
}

setInterval(tick, 250);
listen(receive, () => ((offline = true), draw()));
