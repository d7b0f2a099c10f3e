// For a phone with no seat: the code, then a name and a portrait.

import { art, button, el, message, notice, pressed, words } from "./dom.js";
import { ask, reopen } from "./line.js";

const POLL_MS = 2000;
const SHUT = {
  full: [words.full, words.fullHelp],
  begun: [words.begun, words.begunHelp],
};
let timer, showing, visit = 0;

export function stopOffering() {
  clearTimeout(timer);
  showing = null;
  visit += 1;
}

export async function offerToJoin(show, farewell) {
  const code = location.pathname.slice(1), thisVisit = visit;
  const admission = code && !farewell ? await ask(`/door/${code}`) : { refusal: farewell };
  if (thisVisit !== visit) return;
  clearTimeout(timer);
  if (admission.state || admission.unreached) timer = setTimeout(offerToJoin, POLL_MS, show);
  if (admission.unreached) return show(words.reconnecting);
  if (showing && showing === admission.state) return show(title(admission));
  showing = admission.state;
  if (!admission.state) return show(farewell ? words.closed : words.joinATable, codeForm(admission.refusal));
  const shut = SHUT[admission.state];
  show(title(admission), shut ? message(logo(), ...shut) : joinForm(code, admission));
}

const logo = () => art("logos/logo-4-5-cantina", "4.5 Cantina");
const title = (admission) => SHUT[admission.state]?.[0] ?? words.takeASeat;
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
  const code = Object.assign(field("code", 4, words.code), { pattern: "[A-Za-z]{4}" });
  const go = () => location.assign(`/${code.value.toUpperCase()}`);
  return form(go, words.findTable, el("p", {}, reason), el("h2", {}, words.askCode), code);
}

function joinForm(code, admission) {
  const free = Object.keys(admission.portraits ?? {});
  let portrait = free[0] ?? "";
  const name = field("name", 8, words.yourName);
  async function join() {
    const { refusal } = await ask("/join", { code, name: name.value, portrait });
    notice(refusal);
    if (!refusal) reopen();
  }
  if (admission.state === "offered") return form(join, words.join, el("h2", {}, admission.question));
  const faces = el(".row.portraits");
  function pick(chosen) {
    portrait = chosen;
    const face = (each) => button("", () => pick(each), art(`players/${each}`, admission.portraits[each]));
    faces.replaceChildren(...free.map((each) => pressed(face(each), each === chosen)));
  }
  pick(portrait);
  return form(join, words.join, el("h2", {}, words.yourPortrait), faces, el("h2", {}, words.yourName), name);
}
