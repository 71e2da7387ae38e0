import type { Turn } from '@krapao/media/contract';
import sharp from 'sharp';

const LOOKS = { ahead: [0, 0], left: [26, 0], right: [-26, 0], up: [0, -26], down: [0, 26] };

function head(look: Turn | 'ahead'): string {
  return `<ellipse cy="190" rx="140" ry="100" fill="#0a716b"/>
    <ellipse cy="-12" rx="82" ry="92" fill="#3b2f2f"/><ellipse rx="70" ry="86" fill="#e8bc94"/>
    <g transform="translate(${LOOKS[look].join()})" fill="#3b2f2f">
      <circle cx="-24" cy="-10" r="6"/><circle cx="24" cy="-10" r="6"/><path d="M-22 30q22 24 44 0z"/>
    </g>`;
}

function render(width: number, height: number, content: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif">
    <rect width="100%" height="100%" fill="#dcecf7"/>${content}
    <rect width="100%" height="40" fill="#ffcd3c"/><text x="16" y="28" font-size="20">SANDBOX SAMPLE</text></svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}

export const drawFace = (look: Turn | 'ahead'): Promise<Buffer> =>
  render(300, 380, `<g transform="translate(150 190)">${head(look)}</g>`);

export function drawDocument(lines: string[]): Promise<Buffer> {
  const text = lines.map(
    (line, index) => `<text x="24" y="${110 + 50 * index}" font-size="24">${line}</text>`,
  );
  return render(
    560,
    352,
    `${text.join('')}<g transform="translate(460 230) scale(.6)">${head('ahead')}</g>`,
  );
}
