import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font } from 'fontkit';
import { unpackWoff } from './woff';

const require = createRequire(import.meta.url);

export interface Typeface {
  /** The letters for which it is worth opening. */
  tried: RegExp;
  /** Its file, by the name of the package that holds it. */
  file(bold: boolean): string;
}

const google = (family: string, name: string, tried: RegExp): Typeface => ({
  tried,
  file(bold) {
    const weight = bold ? '700Bold' : '400Regular';
    return `@expo-google-fonts/${family}/${weight}/${name}_${weight}.ttf`;
  },
});

const fontsource = (family: string, subset: string, tried: RegExp): Typeface => ({
  tried,
  file: (bold) => `@fontsource/${family}/files/${family}-${subset}-${bold ? 700 : 400}-normal.woff`,
});

const ANY = /./su;

/** A letter is printed in the first that has it. Unifont is coarse, but has every script. */
const TYPEFACES: Typeface[] = [
  google('sarabun', 'Sarabun', ANY),
  ...['latin-ext', 'vietnamese'].map((part) => fontsource('noto-sans', part, /\p{sc=Latn}/u)),
  ...['cyrillic', 'cyrillic-ext'].map((part) => fontsource('noto-sans', part, /\p{sc=Cyrl}/u)),
  ...['greek', 'greek-ext'].map((part) => fontsource('noto-sans', part, /\p{sc=Grek}/u)),
  fontsource('noto-sans', 'devanagari', /\p{sc=Deva}/u),
  fontsource('noto-sans-lao', 'lao', /\p{sc=Laoo}/u),
  fontsource('noto-sans-myanmar', 'myanmar', /\p{sc=Mymr}/u),
  fontsource('noto-sans-khmer', 'khmer', /\p{sc=Khmr}/u),
  fontsource('noto-sans-arabic', 'arabic', /\p{scx=Arab}/u),
  fontsource('noto-sans-hebrew', 'hebrew', /\p{sc=Hebr}/u),
  fontsource('noto-sans-kr', 'korean', /\p{sc=Hang}/u),
  google(
    'noto-sans-sc',
    'NotoSansSC',
    /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Bopo}\uff00-\uffef]/u,
  ),
  { tried: ANY, file: () => fontsource('unifont', 'latin', ANY).file(false) },
];

export interface Face {
  name: string;
  bytes: Buffer;
  font: Font;
}

const opened = new Map<string, Face>();

/** On first use, so that a server which prints only Thai and English reads only Sarabun. */
function open(name: string): Face {
  const known = opened.get(name);
  if (known) return known;
  const stored = readFileSync(require.resolve(name));
  const bytes = name.endsWith('.woff') ? unpackWoff(stored) : stored;
  const { create } = require('fontkit') as { create(bytes: Buffer): Font };
  const face = { name, bytes, font: create(bytes) };
  opened.set(name, face);
  return face;
}

export const hasAll = ({ font }: Face, text: string): boolean =>
  [...text].every((one) => font.hasGlyphForCodePoint(one.codePointAt(0) ?? 0));

// A long table asks about the same few letters a million times.
const chosen = {
  regular: new Map<string, Face | undefined>(),
  bold: new Map<string, Face | undefined>(),
};

/** For one letter with its marks. */
export function faceOf(letter: string, bold: boolean): Face | undefined {
  const known = bold ? chosen.bold : chosen.regular;
  if (!known.has(letter)) {
    const found = TYPEFACES.find(
      ({ tried, file }) => tried.test(letter) && hasAll(open(file(bold)), letter),
    );
    known.set(letter, found && open(found.file(bold)));
  }
  return known.get(letter);
}
