// The board's colours, which style.css sets for light and dark screens.

import type { Tile } from "../maze.js";

export type Rgb = number[];
const NAMES = ["page", "paper", "ink", "rule", "wall", "hard", "solid", "mud", "route", "alarm", "start"] as const;
export type Theme = Record<(typeof NAMES)[number], Rgb>;

const rgb = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
export const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((level, at) => level + (to[at] - level) * share);
export const css = (colour: Rgb): string => `rgb(${colour.join(" ")})`;

/** The scale of the command's pictures. It darkens steadily, so it also reads in grey. */
const STOPS = ["#fdf3b5", "#fcc55e", "#f38b43", "#d64f55", "#962c74", "#481a6c"].map(rgb);
const SCALE = Array.from({ length: 256 }, (_, level) => {
  const along = (level / 256) * (STOPS.length - 1);
  return mix(STOPS[Math.floor(along)], STOPS[Math.floor(along) + 1], along % 1);
});

const lightness = ([red, green, blue]: Rgb): number => 0.299 * red + 0.587 * green + 0.114 * blue;

/** The scale's darkest quarter would be lost on a dark screen. */
export const heatColour = (share: number, theme: Theme): Rgb =>
  SCALE[Math.round(Math.min(share, 1) * (lightness(theme.paper) > 128 ? 255 : 190))];

export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  // The browser spells every colour as #rrggbb here, however the minifier wrote it.
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const read = (name: string) => {
    pen.fillStyle = style.getPropertyValue(`--${name}`);
    return [name, rgb(pen.fillStyle)];
  };
  return Object.fromEntries(NAMES.map(read));
}

export function tileColour({ hardness, cost }: Tile, theme: Theme): Rgb {
  if (cost === null) return theme.solid;
  if (hardness > 0) return mix(theme.wall, theme.hard, 1 - hardness ** -0.8);
  return cost < 1 ? mix(theme.paper, theme.start, 0.2) : mix(theme.paper, theme.mud, 1 - cost ** -0.6);
}

/** A colour for text on this one. */
export const inkOn = (colour: Rgb): string => (lightness(colour) > 140 ? "#1b1f27" : "#ffffff");
