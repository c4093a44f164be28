// A picture as a flat list of shapes, which the page, the SVG file and the canvas all draw.
//
// A shape that keeps its key from one step to the next moves there; one with a new key fades in.

import type { Colour } from "./theme.js";

export interface Style {
  fill?: Colour | undefined;
  /** Makes the fill a tint. */
  soft?: boolean;
  stroke?: Colour | undefined;
  weight?: number;
  dashed?: boolean;
  opacity?: number;
  /** The quantity that this stands for. Pointing at one lights it everywhere. */
  quantity?: string | undefined;
  /** Says what to click, and so is left out of exported pictures. */
  hint?: boolean;
}

export interface TextStyle extends Style {
  size?: number;
  bold?: boolean;
  anchor?: "start" | "middle" | "end";
}

export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

export type Point = readonly [x: number, y: number];

/** One side of something that turns over about the upright line at `axis`. */
export interface Side {
  axis: number;
  isUp: boolean;
}

export type Shape = { key: string; x: number; y: number; side?: Side } & (
  | ({ kind: "box"; w: number; h: number; radius: number } & Style)
  | ({ kind: "path"; d: string } & Style)
  | ({ kind: "text"; text: string } & TextStyle)
);

/** What pressing part of a picture does. */
export interface Action {
  /** Goes to this step. */
  step?: number;
  /** Changes these fields of the input, in a way that can be undone. */
  input?: Readonly<Record<string, string>>;
  /** Sets these attributes, or with null removes them. */
  set?: Readonly<Record<string, string | null>>;
  /** Says why nothing happens. */
  refusal?: string;
  /** For what is no change of state, such as a sound. */
  run?(): void;
}

export interface Target extends Area {
  key: string;
  /** A function is given the pointer's place in the area, from 0 to 1 each way. */
  action: Action | ((x: number, y: number) => Action | undefined);
  /** Makes it a button, for keyboards and screen readers too. Without it, a control must offer the same action. */
  label?: string;
  pressed?: boolean;
  /** Where a press would put something. It is outlined under the pointer or the focus. */
  preview?: Area | undefined;
  /** Whether it follows a sideways drag. */
  drags?: boolean;
  quantity?: string | undefined;
}

export const TEXT_SIZE = 13;
/** The small words that name a part of a picture. */
export const CAPTION = { size: 12, fill: "muted", anchor: "start" } as const;

export class Sketch {
  readonly shapes: Shape[] = [];
  readonly targets: Target[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  get area(): Area {
    return { x: 0, y: 0, w: this.width, h: this.height };
  }

  /** Whether there is only room for one thing across. */
  get narrow(): boolean {
    return Sketch.isNarrow(this.width);
  }

  static isNarrow(width: number): boolean {
    return width < 500;
  }

  /** Makes an area answer to the pointer. Neighbours should touch, so that no tap falls between them. */
  target(key: string, area: Area, target: Omit<Target, keyof Area | "key">): void {
    this.targets.push({ key, ...area, ...target });
  }

  /** Two areas: side by side with `across` of the width for the first, or stacked with `down`. */
  panes(across: number, down: number): [Area, Area] {
    const { width, height } = this;
    if (this.narrow) {
      const h = Math.round(height * down);
      return [
        { x: 0, y: 0, w: width, h },
        { x: 0, y: h + 8, w: width, h: height - h - 8 },
      ];
    }
    const w = Math.round(width * across) - 14;
    return [
      { x: 0, y: 0, w, h: height },
      { x: w + 28, y: 0, w: width - w - 28, h: height },
    ];
  }

  /** What `draw` adds is one side of a thing at `area`, such as a card. When the other comes up, it turns over. */
  side(area: Area, isUp: boolean, draw: () => void): void {
    const first = this.shapes.length;
    draw();
    for (const shape of this.shapes.slice(first)) shape.side = { axis: centre(area)[0], isUp };
  }

  box(key: string, { x, y, w, h }: Area, style: Style, radius = 4): void {
    this.shapes.push({ kind: "box", key, x, y, w: Math.max(0, w), h: Math.max(0, h), radius, ...style });
  }

  dot(key: string, [x, y]: Point, radius: number, style: Style): void {
    this.box(key, { x: x - radius, y: y - radius, w: 2 * radius, h: 2 * radius }, style, radius);
  }

  /** SVG path data, drawn from `origin`. */
  path(key: string, d: string, style: Style, [x, y]: Point = [0, 0]): void {
    this.shapes.push({ kind: "path", key, x, y, d: d.replace(/(\.\d\d)\d+(?!\d*e)/g, "$1"), ...style });
  }

  line(key: string, points: readonly Point[], style: Style): void {
    if (points.length > 1) this.path(key, `M${points.join("L")}`, style);
  }

  /** An arrow that bows `bend` pixels to its left. */
  arrow(key: string, [x0, y0]: Point, [x1, y1]: Point, style: Style, bend = 0): void {
    const bow = (2 * bend) / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [cx, cy] = [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
    const back = Math.atan2(cy - y1, cx - x1);
    const barb = (turn: number): Point => [x1 + 6 * Math.cos(back + turn), y1 + 6 * Math.sin(back + turn)];
    const d = `M${x0},${y0}Q${cx},${cy} ${x1},${y1}M${barb(0.55)}L${x1},${y1}L${barb(-0.55)}`;
    this.path(key, d, { weight: 1.75, ...style });
  }

  /** Text whose middle is at height `y`. It is centred across too, unless `anchor` says otherwise. */
  text(key: string, [x, y]: Point, text: string | number, style: TextStyle = {}): void {
    const baseline = y + 0.35 * (style.size ?? TEXT_SIZE);
    this.shapes.push({ kind: "text", key, x, y: baseline, text: String(text), ...style, fill: style.fill ?? "ink" });
  }

  /** A box with text in its middle, in a colour that reads on it. */
  chip(key: string, area: Area, text: string | number, style: TextStyle, radius = 6): void {
    const { fill, soft, quantity, size = TEXT_SIZE, bold = true, opacity = 1 } = style;
    const plain = fill === undefined || fill === "paper" || fill === "panel";
    const ink = plain ? (style.stroke === "line" ? undefined : style.stroke) : soft ? fill : "paper";
    this.box(key, area, style, radius);
    this.text(`${key}.text`, centre(area), text, { fill: ink, quantity, size, bold, opacity });
  }
}

export function centre({ x, y, w, h }: Area): Point {
  return [x + w / 2, y + h / 2];
}

export function inset({ x, y, w, h }: Area, by: number): Area {
  return { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by };
}

/** 0, 1, … `count` − 1. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
