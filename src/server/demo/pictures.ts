import { encode } from 'fast-png';
type Rgb = number[];

/** How far a point lies inside a shape, where the picture's middle is 0 and its edges are 1. Below zero is outside. */
type Shape = (x: number, y: number) => number;

const WHITE = [255, 255, 255];
const NIGHT = [16, 22, 34];
const { abs, hypot, max, min, sin } = Math;

export const MARKS = {
  waves: (x, y) =>
    min(0.62 - abs(x), max(...[-0.34, 0, 0.34].map((level) => 0.075 - abs(y - level - 0.08 * sin(x * 7))))),
  leaf: (x, y) => min(0.78 - hypot(x - 0.3, y - 0.3), 0.78 - hypot(x + 0.3, y + 0.3), abs(x + y) - 0.05),
  nut: (x, y) => min(0.56 - max(abs(x), abs(x) / 2 + abs(y) * 0.866), hypot(x, y) - 0.24),
  peak: (x, y) => min(0.46 - y, max(y + 0.55 - 1.9 * abs(x + 0.14), y + 0.15 - 1.9 * abs(x - 0.36)) / 2),
  bars: (x, y) =>
    max(...[-1, 0, 1].map((step) => min(0.13 - abs(x - step * 0.38), 0.52 - y, y + 0.2 + step * 0.3))),
  moon: (x, y) => min(0.58 - hypot(x, y), hypot(x - 0.28, y + 0.2) - 0.46),
} satisfies Record<string, Shape>;

function rgbOf(hex: string): Rgb {
  return [...Buffer.from(hex.slice(1), 'hex')];
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => channel + ((to[index] ?? 0) - channel) * max(0, min(1, share)));
}

/** `columnAt` gives the colours of one column, from the top. */
function png(width: number, height: number, columnAt: (x: number) => (y: number) => Rgb): Buffer {
  const data = new Uint8Array(width * height * 3);
  for (let x = 0; x < width; x++) {
    const colorAt = columnAt(x);
    for (let y = 0; y < height; y++) data.set(colorAt(y), (y * width + x) * 3);
  }
  return Buffer.from(encode({ width, height, data, channels: 3 }));
}

export function logoPng(color: string, mark: Shape): Buffer {
  const [half, ground] = [96, rgbOf(color)];
  return png(
    2 * half,
    2 * half,
    (x) => (y) => mix(ground, WHITE, mark(x / half - 1, y / half - 1) * half + 0.5),
  );
}

/** Hills under a low sun. The colour also decides their outline. */
export function coverPng(color: string): Buffer {
  const [width, height, ground] = [1200, 290, rgbOf(color)];
  const seed = ground.reduce((sum, channel) => sum + channel);
  const sunX = width * (0.7 + 0.15 * sin(seed));
  const skies = Array.from({ length: height }, (_row, y) => mix(ground, WHITE, 0.55 + (0.6 * y) / height));
  const hills = [mix(ground, WHITE, 0.55), mix(ground, WHITE, 0.3), ground, mix(ground, NIGHT, 0.35)];
  return png(width, height, (x) => {
    const tops = hills.map(
      (_hill, layer) =>
        135 +
        38 * layer +
        20 * sin(x / (150 - 14 * layer) + seed * layer) +
        9 * sin(x / 61 + seed + 2 * layer),
    );
    return (y) => {
      const sun = 52 - hypot(x - sunX, y - 112);
      const sky = skies[y] ?? WHITE;
      return hills.reduce(
        (behind, hill, layer) => {
          const depth = y - (tops[layer] ?? 0);
          return depth <= 0 ? behind : depth >= 1 ? hill : mix(behind, hill, depth);
        },
        sun > 0 ? mix(sky, WHITE, sun) : sky,
      );
    };
  });
}
