import { NEUTRALS, type Palette } from '@krapao/protocol';

type Inks = Record<'ink' | 'muted' | 'primary' | 'line' | 'soft', string>;

export function inksOf({ primary, primarySoft }: Palette): Inks {
  return { ink: NEUTRALS.ink, muted: NEUTRALS.muted, primary, line: '#c9d6d4', soft: primarySoft };
}

/** What a document takes from the brand. */
export interface Look {
  inks: Inks;
  logoPng?: Uint8Array;
}

export interface TextStyle {
  size?: number;
  bold?: boolean;
  color?: keyof Inks;
  align?: 'left' | 'center' | 'right';
}
