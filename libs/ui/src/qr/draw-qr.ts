import { COLORS, FONT } from '../theme/colors';
import { qrPath } from './qr-code';

const MODULE = 16;
const CAPTION = 96;

/** A QR over a line of text, as a PNG data URL, which a member saves by holding it. */
export function drawQr(value: string, caption: string): string {
  const { path, size } = qrPath(value);
  const side = size * MODULE;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: side,
    height: side + CAPTION,
  });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw.');
  pen.fillStyle = COLORS.surface;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: COLORS.ink, font: `600 44px ${FONT}`, textAlign: 'center' });
  pen.fillText(caption, side / 2, side + CAPTION / 2, side);
  pen.scale(MODULE, MODULE);
  pen.fill(new Path2D(path));
  return canvas.toDataURL();
}
