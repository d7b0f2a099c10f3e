// The rankings and the rules. The clock and the question stay in view while they are open.

import { button, el, text, words } from "./dom.js";
import { act, guard, redraw, setting } from "./frame.js";
import { ask } from "./line.js";
import { glyphs } from "./pieces.js";

const book = { open: false, leaving: false };

export async function openRules() {
  setting(book, { open: !book.open, leaving: false })();
  if (!book.games || book.games.refusal) setting(book, { games: await ask("/rules") })();
}

function rankings({ title, ranks = [], note }) {
  const rank = (each) => el("li", {}, text("span", each.name), el("span.glyphs", {}, glyphs(each.glyphs)));
  return [text("h2", title), ranks.length > 0 && el("ol.rows", {}, ranks.map(rank)), text("p.quiet", note)];
}

// It asks twice, since a droid then plays the seat out.
function leave() {
  if (book.leaving) return (book.open = false), act({ act: "leave" });
  book.leaving = true;
  guard();
  redraw();
}

export function withRules({ state, game, situation, turn, question, call }, screen) {
  book.open &&= !call;
  const toggle = game && button("tool", openRules, { "aria-label": words.rules, "aria-expanded": book.open }, "?");
  const tools = [screen.tools, toggle];
  if (!book.open) return { ...screen, tools };
  const sections = (book.games?.[game] ?? []).map(([title, body]) => [text("h2", title), text("p", body)]);
  const view = el(".rules", {}, situation?.rankings && rankings(situation.rankings), sections, text("p", book.games?.refusal));
  const back = button("first", openRules, {}, words.backToGame);
  const leaving = state === "playing" && button("small", leave, {}, book.leaving ? words.reallyLeave : words.leaveGame);
  return { ...screen, tools, place: "rules", view, thumb: [text("h2", turn && question), back, !turn && leaving] };
}
