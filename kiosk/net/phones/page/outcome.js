// A showdown: the phone points to the big screen, and afterwards says what came of it.

import { button, el, face, text, words } from "./dom.js";
import { redraw, setting } from "./frame.js";
import { pieces } from "./pieces.js";

// How long an outcome stays: when something else wants the page, and when nothing does.
const BRIEF_MS = 6000, LONG_MS = 15000;
const card = {};

export const lookUp = ({ showdown }) => ({
  place: "showdown",
  status: words.showdown,
  say: [words.lookUp],
  view: el(".middle.rays", {},
    el(".chevrons", {}, el("i", {}), el("i", {}), el("i", {})),
    text("h2.big", words.lookUp), text("p", words.lookUpHelp),
    text("p.message", showdown !== true && showdown)),
});

const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

function row(seat, state, holding, portrait, gains) {
  const sum = (kind) => gains.filter((gain) => gain.seat === seat).reduce((total, gain) => total + (gain[kind] ?? 0), 0);
  const change = (by, now) => by !== 0 && el("span.change", {}, text("b", signed(by)), text("small", now));
  return el("li", {},
    face(portrait), el("span", {}, text("b", state.name), text("small", state.rank)), pieces(state.shown),
    change(sum("pieces"), holding.left),
    change(sum("credits"), holding.credits));
}

// Nothing, once it has been read or its time is up.
export function outcomeScreen({ outcome, faces, turn, call, state }) {
  if (!outcome) return null;
  const { number, reports, shared = [], seats, holdings } = outcome;
  const name = `${number} ${reports[0].sentence}`;
  if (card.name !== name) {
    Object.assign(card, { name, read: false, since: performance.now() });
    for (const wait of [BRIEF_MS, LONG_MS]) setTimeout(redraw, wait + 50);
  }
  const last = (field) => reports.map((report) => report[field]).filter(Boolean).at(-1);
  const upshot = last("upshot"), pressed = turn || state === "over";
  const stays = !pressed ? LONG_MS : upshot && !call ? BRIEF_MS : 0;
  card.read ||= performance.now() - card.since >= stays;
  if (card.read) return null;

  const [first, ...rest] = reports, gains = reports.flatMap((report) => report.gains ?? []);
  const involved = reports.flatMap((report) => [...(report.winners ?? []), ...(report.losers ?? [])]);
  const shown = seats.flatMap((each, seat) => (each.shown ? [seat] : []));
  const rows = [...new Set([...involved, ...shown])].map((seat) => row(seat, seats[seat], holdings[seat], faces[seat], gains));
  const sentences = reports.map((report) => report.sentence);
  const title = last("verdict")?.word ?? first.title;
  const cause = first.verdict?.word !== title && first.verdict?.word; // such as the face that was thrown
  const further = (report) => report.why && el(".further", {}, pieces(report.pieces), text("p", report.why));
  return {
    place: `outcome ${number}`,
    status: upshot ?? (state === "over" ? words.over : null),
    say: [title, first.prelude?.sentence, first.why, ...sentences],
    view: el(".middle.outcome", {},
      text("p.quiet", first.prelude?.sentence),
      text("h2.stamp", title),
      el(".row", {}, pieces(shared.slice(0, 1)), pieces(first.pieces), pieces(shared.slice(1)), text("b", cause)),
      text("p", first.why),
      sentences.map((sentence) => text("p.told", sentence)),
      el("ul.rows", {}, rows),
      rest.map(further)),
    thumb: button("first", setting(card, { read: true }), {}, words.gotIt),
  };
}
