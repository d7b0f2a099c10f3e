// Between games: the lobby, the queue and the result.

import { cardPart } from "./card.js";
import { art, button, el, face, text, words } from "./dom.js";
import { act, redraw } from "./frame.js";
import { reopen } from "./line.js";
import { reviewButton } from "./review.js";

const MESSAGE_MS = 6000;
let turns = 0, rotation;

const leave = () => button("small", () => act({ act: "leave" }), {}, words.leave);

// The cabinet's own messages, one after another.
function message(messages) {
  rotation ??= messages.length > 1 ? setTimeout(() => ((rotation = null), (turns += 1), redraw()), MESSAGE_MS) : null;
  return text("p.message", messages[turns % messages.length]);
}

export function waiting({ state, title, game, cabinet, seated, messages, card }, status, help) {
  const guest = (each) => el("li", {}, face(each.face), each.name);
  const view = el(".middle", {},
    game && art(`logos/logo-${game}`, game),
    text("p.venue", cabinet),
    state !== "asking" && text("h2.big", title),
    el("ul.seated", { "aria-label": words.atTheTable }, seated.map(guest)),
    text("p", help),
    cardPart(card),
    message(messages));
  return { status, view, say: [help], thumb: leave() };
}

export function over({ title, why, score, unlisted, review, placings, faces, card, series, help }) {
  const row = ({ seat, name, text: how }) => el("li", {}, face(faces[seat]), text("b", name), text("span", how));
  const view = el(".middle", {},
    text("h2.big", title), text("p", why),
    el("ol.rows", {}, placings.map(row)),
    text("p", series), text("h2", score), text("p.quiet", unlisted), cardPart(card), text("p.quiet", help || words.overHelp));
  return { status: words.over, view, say: [title, why, score], thumb: [review && reviewButton(), leave()] };
}

export const elsewhere = () => ({
  status: words.elsewhere,
  view: el(".middle", {}, text("h2", words.elsewhereHelp)),
  thumb: button("first", reopen, {}, words.playHere),
});
