// Time against size, on logarithmic axes, as an SVG.

const [PANEL, HEIGHT, LEFT, TOP, BOTTOM] = [230, 270, 48, 34, 220];
const DECADES = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"];
const COLOURS = { editorial: "#b24600", fast: "#1a56c4" };

const y = (milliseconds) =>
  (BOTTOM - ((BOTTOM - TOP) * (Math.log10(milliseconds) + 3)) / (DECADES.length - 1)).toFixed(1);
const text = (x, y, words, more = "") => `<text x="${x}" y="${y}" ${more}>${words}</text>`;

function panel({ title, unit, sizes, ...times }, index) {
  const left = LEFT + index * PANEL + 14;
  const x = (at) => (left + (at * (PANEL - 44)) / (sizes.length - 1)).toFixed(1);
  const curves = Object.entries(COLOURS).flatMap(([method, colour]) => [
    `<polyline fill="none" stroke="${colour}" stroke-width="2" points="${times[method].map((time, at) => `${x(at)},${y(time)}`).join(" ")}"/>`,
    ...times[method].map((time, at) => `<circle cx="${x(at)}" cy="${y(time)}" r="3" fill="${colour}"/>`),
    text(
      x(sizes.length - 1),
      Number(y(times[method].at(-1))) + (method === "fast" ? 26 : -8),
      method,
      `text-anchor="end" fill="${colour}"`,
    ),
  ]);
  const ticks = sizes.map((size, at) => text(x(at), BOTTOM + 18, size, 'text-anchor="middle"'));
  return [
    text(left, 16, title, 'font-weight="600" font-size="13"'),
    text(left + PANEL / 2 - 22, BOTTOM + 38, unit, 'text-anchor="middle"'),
    ...ticks,
    ...curves,
  ];
}

export function plot(sweeps) {
  const width = LEFT + sweeps.length * PANEL;
  const grid = DECADES.flatMap((name, decade) => {
    const level = y(10 ** (decade - 3));
    return [
      `<path d="M${LEFT + 6} ${level}H${width - 20}" stroke="#d5dae3"/>`,
      text(LEFT, Number(level) + 4, name, 'text-anchor="end"'),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${HEIGHT}" font-family="system-ui, sans-serif" font-size="11" fill="#1b2130">`,
    `<title>Time against size, for both methods of each problem</title><rect width="${width}" height="${HEIGHT}" fill="#fff"/>`,
    ...grid,
    ...sweeps.flatMap(panel),
    "</svg>\n",
  ].join("\n");
}
