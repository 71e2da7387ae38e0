import { DEFAULT_BRAND, NEUTRALS, type Palette } from '@krapao/protocol';

/** Every pairing of text and background used here meets WCAG AA. A brand replaces its palette's. */
export const COLORS = {
  ...DEFAULT_BRAND.colors,
  ...NEUTRALS,
  outline: '#7c908f',

  success: '#157339',
  successSoft: '#e1f5e7',
  warning: '#855000',
  danger: '#bb2525',
  dangerSoft: '#fde9e7',
  info: '#175ea8',
  scrim: 'rgba(7, 32, 32, 0.55)',
  veil: 'rgba(255, 255, 255, 0.6)',
  glass: 'rgba(255, 255, 255, 0.14)',
} as const;

export const variableOf = (color: string): string =>
  `--chakra-colors-${color.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** As an element's `style`, it gives all inside it these colours. */
export function paletteStyle(colors: Palette): Record<string, string> {
  return Object.fromEntries(
    Object.entries(colors).map(([name, value]) => [variableOf(name), value]),
  );
}

export const FONT = 'Sarabun, "Noto Sans Thai", Thonburi, system-ui, sans-serif';
