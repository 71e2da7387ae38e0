import type { Language, Localized } from './fields';

/** The operator chooses `primary` and `secondary`, and the other shades follow from them. */
const DEFAULT_PALETTE = {
  primary: '#0a716b',
  primaryDeep: '#074c4a',
  primaryBright: '#19a497',
  primarySoft: '#def3ef',
  secondary: '#ffcd3c',
  secondarySoft: '#fff4d1',
  line: '#dde7e5',
  page: '#f2f6f5',
};

export type Palette = typeof DEFAULT_PALETTE;

/** Text, and what it is most often on, whatever the brand. */
export const NEUTRALS = { ink: '#12292a', muted: '#506566', surface: '#ffffff' };

export interface Brand {
  /** The programme's. */
  name: Localized;
  card: Localized;
  points: Localized;
  colors: Palette;
  /** The path of an uploaded logo, a square PNG. */
  logo?: string;
}

export const DEFAULT_BRAND: Brand = {
  name: { th: 'Krapao', en: 'Krapao' },
  card: { th: 'GCARD', en: 'GCARD' },
  points: { th: 'BigPoint', en: 'BigPoint' },
  colors: DEFAULT_PALETTE,
};

export type BrandNames = Record<'name' | 'card' | 'points', string>;

/** What `{{brand.name}}`, `{{brand.card}}` and `{{brand.points}}` stand for in any text. */
export function brandNamesIn(language: Language, { name, card, points }: Brand): BrandNames {
  return { name: name[language], card: card[language], points: points[language] };
}

/** A wallet in the brand's colours, which stands in until a logo is uploaded. */
export function walletMark({ primary, primaryBright, secondary }: Palette): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="18" fill="${primary}"/><circle cx="30" cy="23" r="10" fill="${secondary}"/><rect x="13" y="24" width="38" height="27" rx="7" fill="#fff"/><path d="M51 32H42a5.5 5.5 0 0 0 0 11h9z" fill="${primaryBright}"/><circle cx="42.5" cy="37.5" r="2" fill="#fff"/></svg>`;
}

/** For a picture's `src` on one of our pages. */
export function logoOf({ logo, colors }: Brand): string {
  return logo ?? `data:image/svg+xml,${encodeURIComponent(walletMark(colors))}`;
}
