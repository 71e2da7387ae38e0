import sharp from 'sharp';

// Drawn on a 200 × 200 grid. `A` is the product's main colour, `B` its second and `W` is cream.
const CREAM = '#fffaf0';
const SHADE = 'fill="#000" opacity=".12"';
const SHINE = 'fill="#fff" opacity=".3"';
const STROKE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';

const turned = (count: number, part: string): string =>
  Array.from(
    { length: count },
    (_, at) => `<g transform="rotate(${(360 / count) * at})">${part}</g>`,
  ).join('');

const EMBLEMS = {
  none: '',
  bean: `<g transform="rotate(30)"><ellipse rx="10" ry="14" fill="#6b3d22"/><path d="M0-13q-6 7 0 13t0 13" ${STROKE} stroke="W" stroke-width="2"/></g>`,
  leaf: `<path d="M-12 12q-4-26 25-25q2 28-25 25" fill="#4c9a55"/><path d="M-13 13L6-6" ${STROKE} stroke="#27602f" stroke-width="1.6"/>`,
  mango:
    '<path d="M3-11c14 2 12 22-6 25c-9 1-10-4-7-8c3-5 0-18 13-17" fill="#f7a81b"/><path d="M3-10q3-9 13-6q-4 8-13 6" fill="#4c9a55"/>',
  chilli: `<path d="M9-8c6 12-8 23-23 20C-4 8 0 0 2-9z" fill="#d63324"/><path d="M3-9l6 1M6-9q0-5 5-6" ${STROKE} stroke="#3d8546" stroke-width="3"/>`,
  flower: `${turned(6, '<ellipse cy="-8" rx="4.5" ry="7" fill="A"/>')}<circle r="4" fill="#ffcd3c"/>`,
  drop: `<path d="M0-15C16 4 10 14 0 14S-16 4 0-15" fill="B"/><ellipse cx="-4" cy="5" rx="2" ry="4" ${SHINE}/>`,
  grain: `<path d="M0 16V-10" ${STROKE} stroke="#b98a2c" stroke-width="1.5"/>${[-8, 0, 8].map((y) => `<path d="M0 ${y + 3}q-9 0-9-8q9 0 9 8q0-8 9-8q0 8-9 8" fill="#d9a43a"/>`).join('')}`,
};

/** Each takes the emblem for its label. */
const SHAPES = {
  pouch: (mark: string) =>
    `<path d="M62 36h76l2 20l7 104q0 8-9 8H62q-9 0-9-8l7-104z" fill="A"/><path d="M62 36h76l1 13H61z" fill="B"/><path d="M130 49h9l8 111q0 8-12 8z" ${SHADE}/><rect x="72" y="76" width="54" height="70" rx="27" fill="W"/><g transform="translate(99 104)">${mark}</g><path d="M87 126h24M92 133h14" ${STROKE} stroke="A" stroke-width="3"/>`,
  jar: (mark: string) =>
    `<rect x="56" y="68" width="88" height="100" rx="20" fill="A"/><rect x="64" y="48" width="72" height="22" rx="5" fill="B"/><rect x="68" y="68" width="64" height="5" ${SHADE}/><rect x="56" y="96" width="88" height="50" fill="W"/><g transform="translate(100 121) scale(1.2)">${mark}</g><rect x="63" y="80" width="6" height="76" rx="3" ${SHINE}/>`,
  bottle: (mark: string) =>
    `<path d="M90 52h20v12q20 6 20 24v70q0 10-10 10H80q-10 0-10-10V88q0-18 20-24z" fill="A"/><rect x="87" y="30" width="26" height="24" rx="4" fill="B"/><rect x="77" y="98" width="46" height="54" rx="6" fill="W"/><g transform="translate(100 120)">${mark}</g><path d="M89 143h22" ${STROKE} stroke="A" stroke-width="3"/><path d="M76 90q0-13 12-18l2 4q-9 5-9 14z" ${SHINE}/>`,
  box: (mark: string) =>
    `<path d="M48 66l22-18h82l-22 18z" fill="B"/><path d="M48 66h82l22-18v102l-22 18H48z" fill="A"/><path d="M130 66l22-18v102l-22 18z" ${SHADE}/><circle cx="89" cy="108" r="26" fill="W"/><g transform="translate(89 108) scale(1.2)">${mark}</g><path d="M68 146h42M77 155h24" ${STROKE} stroke="W" stroke-width="3"/>`,
  mug: (mark: string) =>
    `<path d="M130 96c36-8 36 50-2 46" ${STROKE} stroke="A" stroke-width="11"/><path d="M50 78h84v66q0 24-24 24H74q-24 0-24-24z" fill="A"/><ellipse cx="92" cy="78" rx="42" ry="10" fill="B"/><ellipse cx="92" cy="79" rx="35" ry="6" fill="#6b3d22"/><circle cx="92" cy="124" r="22" fill="W"/><g transform="translate(92 124)">${mark}</g><path d="M80 58q-8-9 0-17t0-14M103 58q-8-9 0-17t0-14" ${STROKE} stroke="#fff" stroke-width="4"/>`,
  bowl: () =>
    `<path d="M112 90l44-52M122 92l46-44" ${STROKE} stroke="#9a6a3a" stroke-width="4"/><rect x="78" y="154" width="44" height="14" rx="4" fill="B"/><path d="M34 96h132q-4 62-66 62T34 96" fill="A"/><ellipse cx="100" cy="96" rx="66" ry="14" fill="B"/><ellipse cx="100" cy="97" rx="59" ry="10" fill="W"/><path d="M52 122l12 12l12-9l12 13l12-11l12 11l12-13l12 9l12-12" ${STROKE} stroke="W" stroke-width="3"/>`,
  candle: (mark: string) =>
    `<circle cx="100" cy="64" r="30" ${SHINE}/><path d="M100 40c18 22 10 36 0 36s-18-14 0-36" fill="#f7a81b"/><path d="M100 58q9 16 0 17q-9-1 0-17" fill="W"/><rect x="62" y="86" width="76" height="82" rx="12" fill="A"/><ellipse cx="100" cy="90" rx="35" ry="6" fill="W"/><path d="M100 76v14" stroke="#333" stroke-width="2"/><rect x="78" y="110" width="44" height="42" rx="5" fill="W"/><g transform="translate(100 131)">${mark}</g>`,
  basket: () =>
    `<path d="M58 100c0-84 84-84 84 0" ${STROKE} stroke="B" stroke-width="7"/><path d="M44 98h112l-12 62q-2 8-10 8H66q-8 0-10-8z" fill="A"/><path d="M50 120h100M53 136h94M56 152h88M70 104l5 62M90 104l2 62M110 104l-2 62M130 104l-5 62" ${STROKE} stroke="B" stroke-width="3"/><rect x="38" y="92" width="124" height="14" rx="7" fill="B"/>`,
  cushion: () =>
    `<path d="M44 56q56 12 112 0q-12 56 0 112q-56-12-112 0q12-56 0-112" fill="A"/><g transform="translate(100 112)"><path d="M0-42L42 0L0 42L-42 0z" fill="B"/><path d="M0-28L28 0L0 28L-28 0z" fill="W"/>${turned(4, '<path d="M0-2l-7-8l7-9l7 9z" fill="A"/><circle cx="34" cy="34" r="5" fill="W"/>')}</g>`,
  tote: (mark: string) =>
    `<path d="M76 82c-2-66 50-66 48 0" ${STROKE} stroke="B" stroke-width="6"/><path d="M54 74h92l6 94H48z" fill="A"/><path d="M49 150h102l1 18H48z" fill="B"/><circle cx="100" cy="113" r="25" fill="W"/><g transform="translate(100 113) scale(1.2)">${mark}</g>`,
  shirt: (mark: string) =>
    `<path d="M80 44q20 14 40 0l26 9l26 34l-22 16l-12-14v79H62V89l-12 14l-22-16l26-34z" fill="A"/><path d="M80 45q20 26 40 0" ${STROKE} stroke="B" stroke-width="5"/><circle cx="100" cy="102" r="21" fill="W"/><g transform="translate(100 102)">${mark}</g><path d="M62 160h76v8H62z" ${SHADE}/>`,
  scarf: () =>
    `<path d="M36 52h128" ${STROKE} stroke="#9a6a3a" stroke-width="6"/><path d="M86 47h56v92H86z" fill="B"/><path d="M60 54q0-8 8-8h62q-8 0-8 8v102H60z" fill="A"/><path d="M60 72h62M60 102h62M60 132h62M76 46v110M106 46v110" stroke="W" stroke-width="9" opacity=".45"/><path d="M61 161h61M123 144h19" stroke="B" stroke-width="12" stroke-dasharray="2 4"/>`,
  hat: () =>
    `<ellipse cx="100" cy="138" rx="78" ry="26" fill="A"/><ellipse cx="100" cy="137" rx="66" ry="19" ${STROKE} stroke="W" stroke-dasharray="3 4"/><path d="M60 132c0-88 80-88 80 0q-40 18-80 0" fill="A"/><path d="M61 114q39 16 78 0l1 18q-40 18-80 0z" fill="B"/><path d="M72 102q4-24 20-28q-12 12-13 30z" ${SHINE}/>`,
  umbrella: () =>
    `<path d="M100 32v124q0 12-11 12t-11-11" ${STROKE} stroke="#6b3d22" stroke-width="5"/><path d="M28 106c6-88 138-88 144 0q-22-16-44 0q-28-16-56 0q-22-16-44 0" fill="A"/><path d="M100 40q28 18 28 66q-28-16-56 0q0-48 28-66" fill="B"/>`,
  flask: (mark: string) =>
    `<path d="M88 42c0-22 24-22 24 0" ${STROKE} stroke="B" stroke-width="5"/><rect x="80" y="40" width="40" height="18" rx="5" fill="B"/><rect x="72" y="56" width="56" height="112" rx="16" fill="A"/><rect x="78" y="70" width="6" height="84" rx="3" ${SHINE}/><circle cx="103" cy="114" r="16" fill="W"/><g transform="translate(103 114) scale(.75)">${mark}</g>`,
  headphones: () =>
    `<path d="M52 124C42 16 158 16 148 124" ${STROKE} stroke="A" stroke-width="12"/><rect x="38" y="108" width="26" height="52" rx="13" fill="A"/><rect x="136" y="108" width="26" height="52" rx="13" fill="A"/><rect x="56" y="102" width="20" height="64" rx="10" fill="B"/><rect x="124" y="102" width="20" height="64" rx="10" fill="B"/><path d="M90 128v12M100 120v28M110 126v16" ${STROKE} stroke="#fff" stroke-width="4"/>`,
  battery: () =>
    `<path d="M100 52c0-34 62-26 58 16s-6 60 8 70" ${STROKE} stroke="#fff" stroke-width="4"/><rect x="64" y="48" width="72" height="120" rx="14" fill="A"/><path d="M105 72l-20 34h13l-3 26l21-36h-14z" fill="B"/><path d="M85 150h31" ${STROKE} stroke="W" stroke-width="5" stroke-dasharray="0 10"/><rect x="70" y="60" width="5" height="92" rx="2" ${SHINE}/>`,
  fan: () =>
    `<rect x="93" y="120" width="14" height="42" fill="A"/><rect x="68" y="156" width="64" height="12" rx="6" fill="A"/><circle cx="100" cy="80" r="48" fill="W" stroke="A" stroke-width="6"/><g transform="translate(100 80)">${turned(4, '<path d="M0 0C-26-36 22-52 16-22z" fill="B"/>')}<circle r="9" fill="A"/></g>`,
};

export interface Drawing {
  shape: keyof typeof SHAPES;
  emblem: keyof typeof EMBLEMS;
  colours: readonly [main: string, second: string, background: string];
}

export function drawProduct({
  shape,
  emblem,
  colours: [A, B, background],
}: Drawing): Promise<Buffer> {
  const inks: Record<string, string> = { A, B, W: CREAM };
  const subject = SHAPES[shape](EMBLEMS[emblem]).replace(
    /"([ABW])"/g,
    (_, ink: string) => `"${inks[ink]}"`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="560" viewBox="0 0 200 200">
    <rect width="200" height="200" fill="${background}"/><circle cx="100" cy="98" r="76" ${SHINE}/>
    <rect y="156" width="200" height="44" fill="${A}" opacity=".12"/>
    <ellipse cx="100" cy="169" rx="58" ry="6" ${SHADE}/>${subject}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 95 }).toBuffer();
}
