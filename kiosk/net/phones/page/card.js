// A regular's card: what is new on it, and the way to make one or to claim it.

import { button, el, text, words } from "./dom.js";
import { act, redraw, setting } from "./frame.js";

const ARROWS = { L: ["←", words.moveL], U: ["↑", words.moveU], D: ["↓", words.moveD], R: ["→", words.moveR] };
const SECRET_LENGTH = 4;
const pad = { open: false, secret: "" };

// What a card knows this phone by. A browser that keeps nothing has a new one each time.
export function token() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  try {
    return (localStorage.token ??= fresh);
  } catch {
    return fresh;
  }
}

function take(secret) {
  Object.assign(pad, { open: false, secret: "" });
  act({ act: "card", token: token(), secret });
  redraw();
}

function move(letter) {
  pad.secret += letter;
  pad.secret.length === SECRET_LENGTH ? take(pad.secret) : redraw();
}

function secretPad(isNew) {
  const arrow = ([letter, [sign, name]]) => button("", () => move(letter), { "aria-label": name }, sign);
  return [
    text("p", isNew ? words.chooseSecret : words.askSecret),
    text("h2", "●".repeat(pad.secret.length).padEnd(SECRET_LENGTH, "○")),
    el(".row", {}, Object.entries(ARROWS).map(arrow)),
    el(".row", {},
      isNew && button("small", () => take(""), {}, words.noSecret),
      button("small", setting(pad, { open: false, secret: "" }), {}, words.cancel)),
  ];
}

export function cardPart(card) {
  if (!card) return null;
  const open = card.secret ? setting(pad, { open: true }) : () => take("");
  const offer = pad.open ? secretPad(card.secret === "chosen") : button("small", open, {}, card.button);
  return el("section.card", {}, card.news.map((line) => text("p", line)), card.button && offer);
}
