// A decision: picking pieces, the amount of a wager, the hint, and the answers under the thumb.

import { button, el, text, words } from "./dom.js";
import { act, guard, redraw, setting } from "./frame.js";
import { piece } from "./pieces.js";

const BIG_STEP = 5;
let choice = {}; // what has been picked, but not yet sent, in this turn

const same = (picks, others) => `${[...picks].sort((a, b) => a - b)}` === `${others}`;

export function deciding({ turn, answers, opening, hint, price, owed, notes }) {
  if (turn !== choice.turn) choice = { turn, picks: [], step: null };
  const change = (changes) => setting(choice, { sure: null, ...changes });
  const answerFor = (picks) => answers.find((answer) => answer.picks && same(picks, answer.picks));
  const picking = answers.some((answer) => answer.picks);
  // A wager's answers, from a check or a call up to the most, lie along one slider.
  const amounts = owed === null ? [] : answers.filter((answer) => "amount" in answer);
  const step = choice.step ?? 0;

  async function send(index) {
    if (choice.sent) return;
    const sending = Object.assign(choice, { sent: true });
    guard();
    sending.sent = await act({ act: "move", turn, answer: index });
  }

  function plate(answer, classes = "") {
    const index = answers.indexOf(answer), { confirmation } = answer;
    const sure = confirmation && choice.sure === index;
    const press = confirmation && !sure ? () => (guard(), change({ sure: index })()) : () => send(index);
    const marks = `answer.${sure ? "first" : classes}.${choice.taken === index ? "hinted" : ""}`;
    return button(marks, press, {}, sure ? confirmation.label : answer.label, details(answer, sure));
  }

  function slider() {
    const to = (place) => change({ step: Math.min(Math.max(place, 0), amounts.length - 1) });
    const nudge = (by) => button("step", to(step + by), {}, by > 0 ? `+${by}` : `${by}`);
    const range = { type: "range", min: 0, max: amounts.length - 1, value: step, oninput: ({ target }) => to(Number(target.value))() };
    return [
      el(".row", {}, nudge(-BIG_STEP), nudge(-1), el("span.amount", {}, text("b", `${amounts[step].amount}`), words.credits), nudge(1), nudge(BIG_STEP)),
      el("input", { id: "amount", ...range, "aria-label": words.amount, "aria-valuetext": amounts[step].label }),
    ];
  }

  function plates() {
    if (picking) {
      const picked = answerFor(choice.picks);
      return [picked ? plate(picked, "first") : text("p.prompt", notes.join(" ")), answers.filter((a) => !a.picks).map((a) => plate(a))];
    }
    const first = amounts[step] ?? answers[opening];
    const rest = answers.filter((answer) => answer !== first && !amounts.includes(answer));
    return [amounts.length > 1 && slider(), plate(first, "first"), el(".row", {}, rest.map((answer) => plate(answer)))];
  }

  function takeHint() {
    const best = answers[hint.answer], place = amounts.indexOf(best);
    guard();
    change({ hinting: false, taken: hint.answer, picks: best.picks ?? [], step: place < 0 ? choice.step : place })();
  }

  function askForHint() {
    choice.hinting = true;
    hint ? redraw() : act({ act: "hint", turn });
  }

  const hintCard = () => el(".hint", {},
    el("p", {}, text("b", `${words.hint} `), text("small", price), el("br", {}), hint.sentence),
    button("small", takeHint, {}, words.useHint),
    button("tool", change({ hinting: false }), { "aria-label": words.close }, "×"));

  function own(each, index) {
    if (!answers.some((answer) => answer.picks?.includes(index))) return piece(each);
    const { picks } = choice, down = picks.includes(index);
    const next = down ? picks.filter((pick) => pick !== index) : [...picks, index].slice(-2);
    const pair = !down && picks.length === 1 && answerFor(next)?.reading.verdict;
    const paired = pair && (pair.grade === "cross" ? pair : { word: words.pairs, grade: "tick" });
    const mark = down ? { word: words.picked } : paired || each.mark;
    const hinted = choice.hinting && hint && answers[hint.answer].picks?.includes(index);
    const attributes = { type: "button", onclick: change({ picks: next }), "aria-pressed": down };
    return piece({ ...each, mark }, `button.${hinted ? "hinted" : ""}`, attributes);
  }

  return {
    own,
    hintButton: button("small.ask", askForHint, {}, words.hint, text("small", price)),
    thumb: [el("div", {}, choice.hinting && hint && hintCard()), plates()],
  };
}

// What an answer does and risks, a line each.
function details({ does, risk, confirmation, reading = {} }, sure) {
  const { verdict, reason, outcomes = [] } = reading;
  const ways = outcomes.map(({ condition, effects }) => `${condition}: ${effects.map((effect) => effect.words).join(" · ")}`);
  const first = verdict ? `${verdict.word}: ${reason}` : sure ? confirmation.reason : (risk ?? does);
  return [first, ...ways].map((line) => text("small", line));
}
