// The three parts of every screen: the header, what scrolls, and what stays under the thumb.

import { el, face, fill, find, notice, words } from "./dom.js";
import { ask } from "./line.js";

const GUARD_MS = 400;
let draw, guardTimer, spoken, place;

export const onRedraw = (listener) => (draw = listener);
export const redraw = () => draw();

// A handler that changes what the page remembers.
export const setting = (state, changes) => () => (Object.assign(state, changes), redraw());

// A tap that was meant for the buttons that have just gone must not press those in their place.
export function guard() {
  document.body.classList.add("guarded");
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => document.body.classList.remove("guarded"), GUARD_MS);
}

function swallow(event) {
  if (!event.target.closest(".guarded #thumb")) return;
  event.stopPropagation();
  event.preventDefault();
}
addEventListener("click", swallow, true);

export async function act(request) {
  const { refusal } = await ask("/act", request);
  notice(refusal);
  return !refusal;
}

// `place` names what is on show. When it changes, the page scrolls to the top and guards its buttons.
export function show({ status, portrait, tools, view, thumb, say = [], ...screen }, offline) {
  if (screen.place !== place) {
    place = screen.place;
    find("#view").scrollTop = 0;
    guard();
  }
  document.body.classList.toggle("offline", offline);
  document.body.classList.toggle("your-turn", Boolean(screen.yourTurn) && !offline);
  const heading = offline ? words.reconnecting : status;
  fill(find("header"), face(portrait ?? "p1"), el("h1", { id: "status" }, heading), !offline && tools);
  find("header .face").hidden = !portrait;
  fill(find("#view"), view);
  fill(find("#thumb"), thumb);
  const sentence = [heading, ...say].filter(Boolean).join(" ");
  if (sentence !== spoken) find("#spoken").textContent = spoken = sentence;
}
