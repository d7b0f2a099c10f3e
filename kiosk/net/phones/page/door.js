// For a phone with no seat: the code, then a name and a portrait.

import { art, button, el, message, notice, pressed } from "./dom.js";
import { ask, reopen } from "./line.js";

const KNOCK_MS = 2000;
const SHUT = {
  full: ["Table full", "All five seats are taken. This page lets you in if one comes free."],
  begun: ["Game in progress", "You can join when the cabinet shows its next code."],
};
let timer, showing, visit = 0;

export function leaveDoor() {
  clearTimeout(timer);
  showing = null;
  visit += 1;
}

export async function knock(show, farewell) {
  const code = location.pathname.slice(1), thisVisit = visit;
  const door = code && !farewell ? await ask(`/door/${code}`) : { refusal: farewell };
  if (thisVisit !== visit) return;
  clearTimeout(timer);
  if (door.state || door.unreached) timer = setTimeout(knock, KNOCK_MS, show);
  if (door.unreached) return show("Reconnecting…");
  if (showing && showing === door.state) return show(title(door));
  showing = door.state;
  if (!door.state) return show(farewell ? "Table closed" : "Join a table", codeForm(door.refusal));
  const shut = SHUT[door.state];
  show(title(door), shut ? message(logo(), ...shut) : joinForm(code, door));
}

const logo = () => art("logos/logo-4-5-cantina", "4.5 Cantina");
const title = (door) => SHUT[door.state]?.[0] ?? "Take a seat";
const field = (id, maxLength, ariaLabel) =>
  el("input", { id, maxLength, ariaLabel, required: true, autocomplete: "off", spellcheck: false });

function form(onsubmit, label, ...parts) {
  const submit = el("button.first", {}, label);
  async function once(event) {
    event.preventDefault();
    submit.disabled = true;
    await onsubmit();
    submit.disabled = false;
  }
  return el("form", { onsubmit: once }, el(".middle", {}, logo(), ...parts), submit);
}

function codeForm(reason) {
  const code = Object.assign(field("code", 4, "Code"), { pattern: "[A-Za-z]{4}" });
  const go = () => location.assign(`/${code.value.toUpperCase()}`);
  return form(go, "FIND THE TABLE", el("p", {}, reason), el("h2", {}, "The four-letter code"), code);
}

function joinForm(code, door) {
  let portrait = door.portraits?.[0] ?? "";
  const name = field("name", 8, "Your name");
  async function join() {
    const { refusal } = await ask("/join", { code, name: name.value, portrait });
    notice(refusal);
    if (!refusal) reopen();
  }
  if (door.state === "offered") return form(join, "JOIN", el("h2", {}, `Play on as ${door.name}?`));
  const faces = el(".row.portraits");
  function pick(chosen) {
    portrait = chosen;
    const face = (each) => button("", () => pick(each), art(`players/${each}`, `Portrait ${each[1]}`));
    faces.replaceChildren(...door.portraits.map((each) => pressed(face(each), each === chosen)));
  }
  pick(portrait);
  return form(join, "JOIN", el("h2", {}, "Your portrait"), faces, el("h2", {}, "Your name"), name);
}
