import sharp from 'sharp';

const STRIPES = [0, 1, 2, 3, 4, 5, 6, 7];

export function drawStorefront(colour: string): Promise<Buffer> {
  const awning = STRIPES.map(
    (n) =>
      `<path d="M${80 + n * 60} 110h60v70a30 30 0 0 1-60 0z" fill="${n % 2 ? '#fff' : colour}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480" font-family="sans-serif">
    <rect width="640" height="480" fill="#dcecf7"/><rect y="430" width="640" height="50" fill="#b9c4c3"/>
    <rect x="100" y="150" width="440" height="280" fill="#fff4d1"/>
    <rect x="130" y="245" width="230" height="120" rx="8" fill="#9fd6cf"/>
    <rect x="400" y="245" width="110" height="185" rx="8" fill="${colour}"/>${awning.join('')}
    <rect width="640" height="48" fill="#ffcd3c"/>
    <text x="320" y="33" font-size="24" text-anchor="middle">SANDBOX SAMPLE</text></svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}
