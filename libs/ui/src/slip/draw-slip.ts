import type { Palette } from '@krapao/protocol';
import { qrPath } from '../qr/qr-code';
import { COLORS, FONT } from '../theme/colors';
import type { SlipContent } from './slip';

const WIDTH = 360;
const MARGIN = 24;
const LINE = 26;
const VALUE_WIDTH = 205;
const QR_SIDE = 112;
const LOGO_SIDE = 36;
const NAME_SIZE = 22;
const PIXELS_PER_POINT = 3;

/** Breaks between words, and inside one only when it is longer than a line. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = (value: string, granularity: 'word' | 'grapheme'): string[] =>
    'Segmenter' in Intl
      ? [...new Intl.Segmenter('th', { granularity }).segment(value)].map(({ segment }) => segment)
      : [...value];
  const lines = [''];
  for (const piece of pieces(text, 'word').flatMap((word) =>
    fits(word) ? word : pieces(word, 'grapheme'),
  )) {
    const line = lines.pop() ?? '';
    lines.push(...(fits(line + piece) ? [line + piece] : [line, piece.trimStart()]));
  }
  return lines;
}

interface Heading {
  programme: string;
  colors: Palette;
  logoPath?: string;
}

/** A slip is worth saving without it, so a logo that does not load is left out. */
function loadLogo(src: string): Promise<HTMLImageElement | undefined> {
  const logo = Object.assign(document.createElement('img'), { src });
  return logo.decode().then(
    () => logo,
    () => undefined,
  );
}

/** The slip as a PNG data URL. */
export async function drawSlip(
  slip: SlipContent,
  checkCaption: string,
  { programme, colors, logoPath }: Heading,
): Promise<string> {
  const logo = logoPath ? await loadLogo(logoPath) : undefined;
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw.');
  const write = (
    text: string,
    x: number,
    y: number,
    font: string,
    color: string,
    align: CanvasTextAlign,
  ): void => {
    Object.assign(pen, { font: `${font} ${FONT}`, fillStyle: color, textAlign: align });
    pen.fillText(text, x, y);
  };

  pen.font = `600 15px ${FONT}`;
  const fits = (line: string): boolean => pen.measureText(line).width <= VALUE_WIDTH;
  const rows = slip.rows.flatMap(({ label, value, extra }) =>
    value ? [{ label, lines: [...wrap(value, fits), ...(extra ? [extra] : [])] }] : [],
  );
  let y = 212;
  const height =
    y +
    rows.reduce((sum, { lines }) => sum + lines.length * LINE + 8, 0) +
    (slip.checkUrl ? QR_SIDE : 0);
  canvas.width = WIDTH * PIXELS_PER_POINT;
  canvas.height = height * PIXELS_PER_POINT;
  pen.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);

  for (const [color, top, depth] of [
    [COLORS.surface, 0, height],
    [colors.primary, 0, 52],
    [colors.secondary, 52, 4],
    [colors.line, 180, 1],
  ] as const) {
    pen.fillStyle = color;
    pen.fillRect(0, top, WIDTH, depth);
  }
  // A long name is set smaller, to end before the logo.
  pen.font = `600 ${NAME_SIZE}px ${FONT}`;
  const room = WIDTH - 2 * MARGIN - (logo ? LOGO_SIDE + 12 : 0);
  const nameSize = Math.floor(NAME_SIZE * Math.min(1, room / pen.measureText(programme).width));
  write(programme, MARGIN, 26 + nameSize / 3, `600 ${nameSize}px`, COLORS.surface, 'left');
  if (logo) pen.drawImage(logo, WIDTH - MARGIN - LOGO_SIDE, 8, LOGO_SIDE, LOGO_SIDE);
  write(
    slip.title,
    WIDTH / 2,
    92,
    '600 18px',
    slip.status === 'fail' ? COLORS.danger : colors.primary,
    'center',
  );
  write(slip.amount, WIDTH / 2, 134, '600 34px', COLORS.ink, 'center');
  write(slip.time, WIDTH / 2, 162, '14px', COLORS.muted, 'center');
  for (const { label, lines } of rows) {
    write(label, MARGIN, y, '15px', COLORS.muted, 'left');
    lines.forEach((line, index) =>
      write(line, WIDTH - MARGIN, y + index * LINE, '600 15px', COLORS.ink, 'right'),
    );
    y += lines.length * LINE + 8;
  }
  if (slip.checkUrl) {
    write(checkCaption, MARGIN, y + QR_SIDE / 2 - 10, '14px', COLORS.muted, 'left');
    const { path, size } = qrPath(slip.checkUrl);
    pen.translate(WIDTH - MARGIN - QR_SIDE + 8, y - 16);
    pen.scale(QR_SIDE / size, QR_SIDE / size);
    pen.fillStyle = COLORS.ink;
    pen.fill(new Path2D(path));
  }
  return canvas.toDataURL('image/png');
}
