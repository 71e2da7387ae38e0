import { DEFAULT_BRAND, NEUTRALS, type Palette } from '@krapao/protocol';
import { clampChroma, formatHex, oklch, parse, wcagContrast, type Oklch } from 'culori';

const DEFAULTS = DEFAULT_BRAND.colors;

/** A colour as a style guide gives it: `#B3123C`, `b3123c` or `rgb(179, 18, 60)`. */
export function parseColor(typed: string): string | null {
  const color = parse(typed.trim().toLowerCase());
  return color && (color.alpha ?? 1) === 1 ? formatHex(color) : null;
}

const read = (hex: string): Oklch => oklch(hex) as Oklch;

/** A shade that stands to the chosen colour as the default shade does to the default colour. */
function shadeOf(chosen: string, base: 'primary' | 'secondary', name: keyof Palette): string {
  const from = read(DEFAULTS[base]);
  const to = read(chosen);
  const shade = read(DEFAULTS[name]);
  const moved: Oklch = {
    mode: 'oklch',
    // Only the deep shade follows in lightness: the others are tints that text must be read on.
    l: name === 'primaryDeep' ? (shade.l * to.l) / from.l : shade.l,
    c: shade.c * Math.min(to.c / from.c, shade.l > 0.9 ? 1 : Infinity),
    h: (shade.h ?? 0) + (to.h ?? 0) - (from.h ?? 0),
  };
  return formatHex(clampChroma(moved, 'oklch'));
}

export function paletteOf(primary: string, secondary: string): Palette {
  return {
    primary,
    primaryDeep: shadeOf(primary, 'primary', 'primaryDeep'),
    primaryBright: shadeOf(primary, 'primary', 'primaryBright'),
    primarySoft: shadeOf(primary, 'primary', 'primarySoft'),
    secondary,
    secondarySoft: shadeOf(secondary, 'secondary', 'secondarySoft'),
    line: shadeOf(primary, 'primary', 'line'),
    page: shadeOf(primary, 'primary', 'page'),
  };
}

export interface Contrast {
  pair: 'primaryText' | 'accentButton' | 'accentOnCard' | 'accentInMenu';
  /** Rounded down to a tenth, so that one which falls short never reads as enough. */
  ratio: number;
  least: number;
}

/** The hardest pairings that the screens make, against WCAG AA. The others follow from them. */
export function contrastsOf(colors: Palette): Contrast[] {
  const of = (pair: Contrast['pair'], text: string, ground: string, least: number): Contrast => ({
    pair,
    ratio: Math.floor(wcagContrast(text, ground) * 10) / 10,
    least,
  });
  return [
    of('primaryText', colors.primary, colors.primarySoft, 4.5),
    of('accentButton', NEUTRALS.ink, colors.secondary, 4.5),
    of('accentOnCard', colors.secondary, colors.primary, 3),
    of('accentInMenu', colors.secondary, colors.primaryDeep, 4.5),
  ];
}
