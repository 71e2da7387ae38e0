import { textBlock } from '@krapao/pdf';
import { NEUTRALS, type Palette, walletMark } from '@krapao/protocol';
import { datedBrand } from '@krapao/texts';
import sharp from 'sharp';
import { encode } from 'uqr';
import type { POSTER_LOOKS } from '../../contract/offer-posters';

// The shape of A4, so that it prints too.
const WIDTH = 1200;
const HEIGHT = 1700;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const PHOTO = { top: 140, height: 700 };
const FOOT = 1200;
const QR_SIDE = 440;

export interface PosterContent {
  storeName: string;
  headline: string;
  detail: string;
  /** The ticket beside the QR: a small line, a large one and a small one. */
  ticket: [string, string, string];
  qrCaption: string;
  qrValue: string;
  look: (typeof POSTER_LOOKS)[number];
}

/** Each pair is one whose contrast the brand's page enforces. */
function inksOf(look: PosterContent['look'], colors: Palette): { ground: string; ink: string } {
  if (look === 'bold') return { ground: colors.primary, ink: NEUTRALS.surface };
  if (look === 'bright') return { ground: colors.secondary, ink: NEUTRALS.ink };
  return { ground: NEUTRALS.surface, ink: colors.primary };
}

/** Black on white in whole pixels, with its quiet border, so that it scans after LINE has shrunk it. */
function qrAt(left: number, top: number, value: string): string {
  const { data, size } = encode(value, { ecc: 'Q', border: 4 });
  const unit = Math.floor(QR_SIDE / size);
  const inset = Math.floor((QR_SIDE - unit * size) / 2);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return `<rect x="${left}" y="${top}" width="${QR_SIDE}" height="${QR_SIDE}" fill="white"/>
    <path transform="translate(${left + inset} ${top + inset}) scale(${unit})" d="${squares.join('')}"/>`;
}

function ticketOf([above, words, below]: PosterContent['ticket'], colors: Palette): string {
  const box = { x: 530, width: 580, centred: true };
  return `<rect x="500" y="${FOOT + 45}" width="640" height="410" rx="32" fill="${colors.secondarySoft}"
      stroke="${colors.primary}" stroke-width="5" stroke-dasharray="18 12"/>
    ${textBlock(above, { ...box, y: FOOT + 65, height: 60, size: 36, fill: NEUTRALS.muted })}
    ${textBlock(words, { ...box, y: FOOT + 125, height: 245, size: 64, fill: NEUTRALS.ink })}
    ${textBlock(below, { ...box, y: FOOT + 370, height: 65, size: 32, fill: NEUTRALS.muted })}`;
}

function svgOf({
  storeName,
  headline,
  detail,
  ticket,
  qrCaption,
  qrValue,
  look,
}: PosterContent): string {
  const {
    brand: { colors },
    logoPng,
  } = datedBrand();
  const { ground, ink } = inksOf(look, colors);
  const logo = logoPng
    ? `<image width="64" height="64" href="data:image/png;base64,${logoPng.toString('base64')}"/>`
    : walletMark(colors);
  const words = { x: MARGIN, width: INNER, fill: ink, centred: true };
  const top = PHOTO.top + PHOTO.height + 20;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="${WIDTH}" height="${FOOT}" fill="${ground}"/>
    <rect y="${PHOTO.top}" width="${WIDTH}" height="${PHOTO.height}" fill="${colors.primarySoft}"/>
    ${textBlock(storeName, { x: MARGIN, y: 10, width: INNER - 120, height: 120, size: 60, fill: ink })}
    <g transform="translate(${WIDTH - MARGIN - 88} 26) scale(1.375)">
      <rect x="-3" y="-3" width="70" height="70" rx="18" fill="white"/>${logo}</g>
    ${textBlock(headline, { ...words, y: top, height: detail ? 220 : 320, size: 120 })}
    ${textBlock(detail, { ...words, y: top + 215, height: 110, size: 48 })}
    <rect y="${FOOT}" width="${WIDTH}" height="${HEIGHT - FOOT}" fill="white"/>
    <rect y="${FOOT - 4}" width="${WIDTH}" height="8" fill="${look === 'bright' ? colors.primary : colors.secondary}"/>
    ${ticketOf(ticket, colors)}
    ${qrAt(30, FOOT + 8, qrValue)}
    ${textBlock(qrCaption, { x: 30, y: FOOT + 436, width: QR_SIDE, height: 50, size: 32, fill: NEUTRALS.ink, centred: true })}</svg>`;
}

/** A photo fills its frame. A cut-out, or a shape that would lose much, is shown whole. */
async function framed(photo: Buffer): Promise<Buffer> {
  const { width, height } = await sharp(photo).metadata();
  const size = { width: WIDTH, height: PHOTO.height };
  const fitted = (fit: 'cover' | 'contain'): ReturnType<typeof sharp> =>
    sharp(photo)
      .ensureAlpha()
      .resize({ ...size, fit, background: '#0000' })
      .png({ compressionLevel: 1 });
  if (!(await sharp(photo).stats()).isOpaque) return fitted('contain').toBuffer();
  if (width / height >= 1.25 && width / height <= 2.2) return fitted('cover').toBuffer();
  const whole = await fitted('contain').toBuffer();
  return fitted('cover')
    .blur(30)
    .composite([{ input: whole }])
    .toBuffer();
}

/** Every letter is our own outline, so it needs no font on the machine and no model spells it. */
export async function drawPoster(content: PosterContent, photo: Buffer): Promise<Buffer> {
  return sharp(Buffer.from(svgOf(content)))
    .composite([{ input: await framed(photo), left: 0, top: PHOTO.top }])
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
