// A seat in play: the shared pieces, your own, and the answers under the thumb.

import { art, button, el, notice, pressed, words } from "./dom.js";
import { ask } from "./line.js";

const GUARD_MS = 350; // a tap meant for the last decision must not answer this one
let choice = {}; // what has been picked, but not yet sent, in this turn

export async function act(request) {
  const { refusal } = await ask("/act", request);
  notice(refusal);
  return !refusal;
}

export function hand(snapshot, redraw, rulesButton) {
  const { turn, answers = [], notes, opening, hint, report } = snapshot;
  const { shared = [], stakes = [], own = [] } = snapshot.situation;
  if (turn !== choice.turn) {
    const fresh = (choice = { turn, picks: [], step: 0, held: true });
    setTimeout(() => ((fresh.held = false), redraw()), GUARD_MS);
    if (turn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  }
  const change = (changes) => () => (Object.assign(choice, { sure: null }, changes), redraw());
  const amounts = answers.filter((answer) => answer.stepped);
  if (hint && !choice.hinted) {
    const best = answers[hint.answer];
    Object.assign(choice, { hinted: true, picks: best.picks ?? [], step: Math.max(amounts.indexOf(best), 0) });
  }

  function plate(answer, classes = "") {
    const index = answers.indexOf(answer), unsure = answer.confirmation && choice.sure !== index;
    async function send() {
      const sent = choice;
      change({ held: true })();
      if (!(await act({ act: "move", turn, answer: index }))) (sent.held = false), redraw();
    }
    function doubt() {
      change({ sure: index, held: true })();
      setTimeout(change({ sure: index, held: false }), GUARD_MS);
    }
    const sure = answer.confirmation && !unsure;
    const marks = `answer.${classes}.${sure ? "sure" : ""}.${hint?.answer === index ? "hinted" : ""}`;
    const label = sure ? answer.confirmation.label : answer.label;
    const node = button(marks, unsure ? doubt : send, label, details(answer, sure));
    return Object.assign(node, { disabled: choice.held });
  }

  function stepper() {
    const step = (by, sign, ariaLabel) =>
      Object.assign(button("step", change({ step: choice.step + by }), sign), {
        ariaLabel,
        disabled: !amounts[choice.step + by],
      });
    return el(".row", {}, step(-1, "-", words.less), plate(amounts[choice.step]), step(1, "+", words.more));
  }

  function plates() {
    const inOrder = `${[...choice.picks].sort((a, b) => a - b)}`;
    const picked = answers.find((a) => `${a.picks}` === inOrder);
    if (answers.some((answer) => answer.picks)) {
      return [picked ? plate(picked, "first") : el("p.hint", {}, notes.join(" ")), answers.filter((a) => !a.picks).map((a) => plate(a))].flat();
    }
    const first = answers[opening], rest = answers.filter((answer) => !answer.stepped && answer !== first);
    return [plate(first, "first"), amounts.length && stepper(), ...rest.map((answer) => plate(answer))];
  }

  function ownPiece(each, index) {
    if (!answers.some((answer) => answer.picks?.includes(index))) return piece(each, el(".piece"));
    const down = choice.picks.includes(index);
    const picks = down ? choice.picks.filter((pick) => pick !== index) : [...choice.picks, index].slice(-2);
    return piece(each, pressed(button("piece", change({ picks })), down));
  }

  const tools = turn
    ? [button("small", () => act({ act: "hint", turn }), words.hint, el("small", {}, words.hintCost))]
    : [];
  const reactions = snapshot.reactions.map((text, reaction) =>
    button("small", () => act({ act: "react", reaction }), text));
  return [
    el(".row", {}, shared.map((each) => piece(each, el(".piece")))),
    el(".row", {}, stakes.map(({ label, value }) => el(".fact", {}, label, el("b", {}, value)))),
    el(".own", {}, own.map(ownPiece)),
    turn && (hint ? el("p.hint", {}, hint.sentence) : el("h2", {}, snapshot.question)),
    ...(turn ? plates() : [report && news(report), el(".row", {}, reactions)]),
    snapshot.away && button("first", () => act({ act: "back" }), words.back),
    el(".row", {}, tools, rulesButton),
  ];
}

// What an answer does and risks, a line each.
function details({ does, risk, confirmation, reading = {} }, sure) {
  const { verdict, reason, outcomes = [] } = reading;
  const ways = outcomes.map(({ condition, effects }) => [condition, ...effects.map((effect) => effect.words)]);
  const first = verdict ? [verdict.word, reason] : [sure ? confirmation.reason : (risk ?? does)];
  return [first, ...ways].map((parts) => el("small", {}, parts.join(" · ")));
}

const news = ({ title, sentence }) => el(".news", {}, title && el("h2", {}, title), el("p", {}, sentence));

function piece({ shape, glyphs, label, mark, laid }, node) {
  const [top, ...rest] = glyphs.map((glyph) => art(`glyphs/${glyph}`));
  const tile = shape === "tile";
  node.classList.add(shape, ...(laid ? ["aside"] : []));
  node.append(el(".body", {}, top, tile && label, rest), tile ? "" : el("span", {}, label), mark?.word ?? "");
  return node;
}
