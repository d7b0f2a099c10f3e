// Tiles and dice, face up.

import { art, el, text } from "./dom.js";

export const glyphs = (names = []) => names.map((name) => art(`glyphs/${name}`));

// `tag` and `attributes` make it a button, where it can be picked.
export function piece({ shape, glyphs: names, label, mark = {}, laid }, tag = "span", attributes = {}) {
  const [top, ...rest] = glyphs(names);
  const body = shape === "tile"
    ? el("span.body", {}, top, text("span.id", label), rest)
    : el(`span.body.${rest.length ? "pips" : ""}`, { role: "img", "aria-label": label }, top, rest);
  return el(`${tag}.piece.${shape}.${mark.grade ?? ""}.${laid ? "laid" : ""}`, attributes, body, text("span.mark", mark.word));
}

export const pieces = (all = []) => all.map((each) => piece(each));

// What each face of a die that is yet to be thrown would make of the hand.
export function forecast({ label, mark, note, ...die }) {
  return el(`li.${mark.grade}`, {}, piece({ ...die, label }), el("span", {}, text("small", `${label} · ${note}`), text("b", mark.word)));
}
