import { formatBaht } from '@krapao/thai';
import { slipVerify } from 'promptparse/generate';
import sharp from 'sharp';
import { encode } from 'uqr';
import { wireTime } from '../../providers/gateway';
import type { Transfer } from './bank';

/** What a bank's app saves after a payment, with the small QR that names it. */
export function slipPicture({ transRef, satang, billerId, ref1, at }: Transfer): Promise<Buffer> {
  const { data, size } = encode(slipVerify({ sendingBank: '014', transRef }), {
    ecc: 'M',
    border: 3,
  });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const lines = [
    wireTime(new Date(at)),
    `To biller ${billerId}`,
    `Bill ${ref1}`,
    `Reference ${transRef}`,
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="900" font-family="sans-serif">
    <rect width="720" height="900" fill="white"/><rect width="720" height="110" fill="indigo"/>
    <text x="40" y="70" font-size="36" fill="white">SANDBOX: not a real bank slip</text>
    <text x="40" y="220" font-size="64">${formatBaht(satang).replace('฿', 'THB ')}</text>
    ${lines.map((line, index) => `<text x="40" y="${310 + index * 56}" font-size="28">${line}</text>`).join('')}
    <path transform="translate(420 600) scale(${Math.floor(280 / size)})" d="${modules.join('')}"/>
  </svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
