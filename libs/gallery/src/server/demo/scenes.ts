const LIGHTS = {
  morning: { sky: ['#8fd0f0', '#fff3d6'], sun: '#fff8c9', far: '#8fbfb4', near: '#2f7d62' },
  noon: { sky: ['#2f9be0', '#c9efff'], sun: '#ffffff', far: '#5aa58f', near: '#176b55' },
  sunset: { sky: ['#7b4b9e', '#ffb45c'], sun: '#ffe9a3', far: '#a8567a', near: '#46284f' },
  night: { sky: ['#0c1a3d', '#35508c'], sun: '#f4f1dc', far: '#26396b', near: '#0d1733' },
};
export type Light = keyof typeof LIGHTS;
type Colours = (typeof LIGHTS)[Light];

const repeat = (count: number, draw: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => draw(n)).join('');

const ridge = (fill: string): string =>
  `<path d="M0 190 70 120l50 45 75-80 80 85 45-40 80 65v105H0z" fill="${fill}"/>`;

const SUBJECTS = {
  hills: ({ far, near }: Colours) => `${ridge(far)}
    <path d="M0 215q110-35 220 0t180-10v95H0z" fill="#fff" opacity=".45"/>
    <path d="M0 250q120-50 240-10t160-5v65H0z" fill="${near}"/>
    ${repeat(7, (n) => `<path d="M${50 + n * 48} ${196 + ((n * 13) % 22)}l13 52h-26z" fill="${near}"/>`)}`,
  temple: ({ far, near }: Colours) => `${ridge(far)}
    <path d="M200 35l8 95q30 12 32 62h-80q2-50 32-62z" fill="#f6c034"/>
    ${repeat(4, (n) => `<rect x="${152 - n * 14}" y="${192 + n * 16}" width="${96 + n * 28}" height="16" fill="${n % 2 ? '#f6c034' : '#d9961a'}"/>`)}
    <rect y="256" width="400" height="44" fill="${near}"/>`,
  beach: ({ far, near }: Colours) => `
    <path d="M70 180q-5-85 30-90t35 90zM140 180q0-45 22-45t20 45z" fill="${near}"/>
    <rect y="175" width="400" height="125" fill="#1fb5b0"/>
    <rect y="175" width="400" height="125" fill="${far}" opacity=".4"/>
    <path d="M0 265q130-30 250-5t150-5v45H0z" fill="#f7e2b0"/>
    <path d="M190 215h90l32-30-20 44h-90z" fill="#7a4423"/>
    <path d="M294 198l5 22 6-4-4-24z" fill="#e8453c"/>`,
  city: ({ far, near, sun }: Colours) => `
    ${repeat(9, (n) => `<rect x="${n * 46}" y="${110 + ((n * 37) % 70)}" width="40" height="190" fill="${far}"/>`)}
    ${repeat(6, (n) => {
      const x = 14 + n * 66;
      const y = 125 + ((n * 53) % 85);
      const lit = (w: number): string =>
        `<rect x="${x + 8 + (w % 3) * 13}" y="${y + 10 + Math.floor(w / 3) * 18}" width="7" height="9" fill="${sun}" opacity="${(w * 7 + n) % 4 ? 0.9 : 0.2}"/>`;
      return `<rect x="${x}" y="${y}" width="50" height="180" fill="${near}"/>${repeat(24, lit)}`;
    })}`,
  lanterns: ({ near }: Colours) => `${ridge(near)}
    ${repeat(14, (n) => `<path transform="translate(${30 + ((n * 83) % 340)} ${20 + ((n * 47) % 190)}) scale(${0.6 + (n % 4) * 0.35})" d="M-10 0q10-9 20 0l-4 24h-12z" fill="${n % 2 ? '#ffcd3c' : '#ff9838'}"/>`)}`,
  noodles: ({ near }: Colours) => `<rect width="400" height="300" fill="#b9793f"/>
    <circle cx="195" cy="150" r="118" fill="${near}"/><circle cx="195" cy="150" r="102" fill="#eda63a"/>
    ${repeat(6, (n) => `<path d="M125 ${115 + n * 14}q18-22 35 0t35 0 35 0 35 0" fill="none" stroke="#ffe9a8" stroke-width="7" stroke-linecap="round"/>`)}
    <circle cx="240" cy="200" r="26" fill="#fff"/><circle cx="240" cy="200" r="13" fill="#ffb81f"/>
    ${repeat(5, (n) => `<circle cx="${150 + n * 20}" cy="${92 + ((n * 11) % 20)}" r="8" fill="${n % 2 ? '#d6372b' : '#3d9a46'}"/>`)}
    <path d="M335 30l8 240M352 30l6 240" stroke="#4a2a14" stroke-width="6" stroke-linecap="round"/>`,
};
export type Subject = keyof typeof SUBJECTS;

/** As SVG. */
export function drawScene(subject: Subject, light: Light): Buffer {
  const colours = LIGHTS[light];
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" viewBox="0 0 400 300">
    <linearGradient id="sky" x2="0" y2=".7">
      <stop stop-color="${colours.sky[0]}"/><stop offset="1" stop-color="${colours.sky[1]}"/>
    </linearGradient>
    <rect width="400" height="300" fill="url(#sky)"/>
    <circle cx="290" cy="${light === 'sunset' ? 135 : 65}" r="26" fill="${colours.sun}"/>
    ${SUBJECTS[subject](colours)}</svg>`);
}
