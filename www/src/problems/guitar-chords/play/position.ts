// Beside a walk-through that was opened from Play: the reader's own fingering beside a best one.

import { html } from "lit-html";
import type { Controller } from "../../../player/controller/controller.js";
import { positionPanel } from "../../../player/views/panel.js";
import css from "../figures/diagram.css?inline";
import { type Diagram, fretsText } from "../figures/diagram.js";
import { diagramView } from "../figures/diagram-view.js";
import { instrumentOf } from "./instrument.js";

const en = {
  yours: "Yours",
  best: "A best one",
  notTheChord: (least: number): string =>
    `Your fingering is not the chord yet. The least stretch that plays it is ${least}.`,
  wider: (stretch: number, least: number): string =>
    `Your fingering has a stretch of ${stretch}. The least is ${least}.`,
  equal: (least: number): string => `Your fingering has the least stretch there is: ${least}.`,
  guitar:
    "You played by a real guitar’s rules. The walk-through answers the contest’s question instead, where every string is played and there is no capo. Both diagrams count frets from the start of the neck.",
};

const ko: typeof en = {
  yours: "내 운지",
  best: "최소 폭 운지",
  notTheChord: (least) => `내 운지는 아직 이 기타 코드가 아닙니다. 이 기타 코드를 잡는 최소 폭은 ${least}입니다.`,
  wider: (stretch, least) => `내 운지의 폭은 ${stretch}, 최소 폭은 ${least}입니다.`,
  equal: (least) => `내 운지의 폭이 곧 최소 폭인 ${least}입니다.`,
  guitar:
    "실제 기타의 규칙으로 잡은 운지입니다. 이 풀이는 대회 문제의 답을 구하므로, 모든 줄이 울리고 카포는 없습니다. 두 그림 모두 지판 맨 앞에서부터 프렛을 셉니다.",
};

const held = (_core: unknown, { input, attributes }: Controller<"guitar-chords">) =>
  instrumentOf(input.start.value, attributes);

const panel = positionPanel("guitar-chords", held, (controller, instrument) => {
  const { contest, fromNut, voicing, best, capo, chordNotes } = instrument;
  const words = { en, ko }[controller.language];
  if (!best) return "";
  const figure = (name: string, diagram: Diagram) =>
    html`<figure>${diagramView(diagram, `${name}: ${fretsText(diagram.frets)}`, controller.isOn("left-handed"))}<figcaption>${name}</figcaption></figure>`;
  const bestNotes = best.map((fret, string) => chordNotes[string]?.at((fret - capo) % 12) ?? null);
  const sentence = !contest
    ? words.guitar
    : {
        "not-the-chord": words.notTheChord(contest.least),
        wider: words.wider(contest.fingering.stretch, contest.least),
        best: words.equal(contest.least),
      }[contest.standing];
  return html`${figure(words.yours, { frets: fromNut, notes: voicing.shape.notes })}${figure(words.best, { frets: best, notes: bestNotes })}<p>${sentence}</p>`;
});

export default { ...panel, css };
