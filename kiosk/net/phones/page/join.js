// For a phone with no seat: the code, then a name and a portrait.

import { token } from "./card.js";
import { art, button, el, find, notice, text, words } from "./dom.js";
import { redraw, setting } from "./frame.js";
import { ask, reopen } from "./line.js";

const POLL_MS = 2000;
const lettersOf = (typed) => typed.toUpperCase().replace(/[^A-Z]/g, "");
const code = lettersOf(location.pathname.replace(/%../g, ""));
const door = { admission: {}, ...remembered() };
let timer, visit = 0;

// A browser that is set to keep nothing throws, and then the guest just types their name again.
function remembered(guest) {
  try {
    if (guest) localStorage.guest = JSON.stringify(guest);
    return JSON.parse(localStorage.guest);
  } catch {
    return {};
  }
}

export function stopKnocking() {
  clearTimeout(timer);
  visit += 1;
}

// A phone that has just lost its seat is told why, and asks nothing until its guest does.
export function knock(farewell, wasSeated) {
  stopKnocking();
  Object.assign(door, { farewell, parted: Boolean(farewell) && (wasSeated || Boolean(door.parted)), admission: {} });
  if (!door.parted) poll(visit);
}

async function poll(thisVisit) {
  const mistyped = { refusal: code ? words.fourLetters : "" };
  const admission = code.length === 4 ? await ask(`/door/${code}`) : mistyped;
  if (thisVisit !== visit) return;
  if (admission.state || admission.unreached) timer = setTimeout(poll, POLL_MS, thisVisit);
  door.unreached = admission.unreached;
  if (!admission.unreached) admit(admission);
  redraw();
}

function admit(admission) {
  const free = Object.keys(admission.portraits ?? {});
  if (free.length && !free.includes(door.portrait)) {
    if (door.admission.portraits?.[door.portrait]) notice(words.portraitTaken);
    door.portrait = free[0];
  }
  door.admission = admission;
}

async function join(name, portrait) {
  if (door.joining) return;
  door.joining = true;
  const { refusal } = await ask("/join", { code, name, portrait, token: token() });
  door.joining = false;
  notice(refusal);
  if (refusal) return knockAgain();
  if (name) Object.assign(door, remembered({ name, portrait: portrait || door.portrait }));
  reopen();
}

function knockAgain() {
  stopKnocking();
  door.parted = false;
  poll(visit);
}

const logo = () => art("logos/logo-4-5-cantina", "4.5 Cantina");
const submit = (label) => el("button.first", { form: "form" }, label);
const middle = (...parts) => el(".middle", {}, logo(), text("p.venue", door.admission.cabinet), parts);

function form(onsubmit, ...parts) {
  return el("form", { id: "form", novalidate: "", onsubmit: (event) => (event.preventDefault(), onsubmit()) }, middle(parts));
}

function field(id, label, attributes) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: false };
  return [el("label", { for: id }, label), el("input", { id, ...plain, ...attributes })];
}

function codeForm(reason) {
  function go() {
    const typed = lettersOf(find("#code").value);
    typed.length === 4 ? location.assign(`/${typed}`) : notice(words.fourLetters);
  }
  const view = form(go, text("p", reason), field("code", words.askCode, {}));
  return { status: words.joinATable, say: [reason], view, thumb: submit(words.findTable) };
}

function reclaiming({ reclaim = {} }) {
  const seats = Object.entries(reclaim).map(([name, label]) => button("small", () => join(name, ""), {}, label));
  return seats.length > 0 && [text("p.quiet", words.reclaim), el(".row.wraps", {}, seats)];
}

function joinForm(admission) {
  const choice = ([each, label]) =>
    button("", setting(door, { portrait: each }), { "aria-pressed": each === door.portrait }, art(`players/${each}`, label));
  const begun = admission.state === "begun";
  const view = form(
    () => join(find("#name").value, door.portrait),
    field("name", words.yourName, { maxlength: 16, value: door.name }),
    el("h2", { id: "portraits" }, words.yourPortrait),
    el(".portraits", { role: "group", "aria-labelledby": "portraits" }, Object.entries(admission.portraits).map(choice)),
    text("p.quiet", begun && words.begunHelp),
  );
  return { status: begun ? words.begun : words.takeASeat, view, thumb: [submit(words.join), reclaiming(admission)] };
}

function screenFor(admission) {
  if (door.parted) {
    const thumb = button("first", knockAgain, {}, words.joinAgain);
    return { status: words.noSeat, say: [door.farewell], view: middle(text("h2", door.farewell)), thumb };
  }
  switch (admission.state) {
    case "open":
    case "begun":
      return joinForm(admission);
    case "offered":
      return { status: words.takeASeat, view: form(() => join("", ""), text("h2", admission.question)), thumb: submit(words.join) };
    case "full":
      return { status: words.full, view: middle(text("p", words.fullHelp)), thumb: reclaiming(admission) };
  }
  return "refusal" in admission ? codeForm(admission.refusal) : { status: words.connecting };
}

export function atTheDoor() {
  const screen = screenFor(door.admission);
  const reason = !door.parted && door.admission.state && text("p.standing", door.farewell);
  return { ...screen, view: [el("div", {}, reason), screen.view], offline: door.unreached };
}
