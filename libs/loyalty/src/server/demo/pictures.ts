import sharp from 'sharp';

const SUBJECTS = {
  cup: [
    '#f6e7d3',
    '<path d="M60 72h70v46a30 30 0 0 1-30 30H90a30 30 0 0 1-30-30z" fill="#855000"/><path d="M130 82h8a17 17 0 0 1 0 34h-8" fill="none" stroke="#855000" stroke-width="8"/><path d="M82 60c-8-10 8-14 0-24M108 60c-8-10 8-14 0-24" fill="none" stroke="#c99a55" stroke-width="5" stroke-linecap="round"/><rect x="48" y="152" width="96" height="8" rx="4" fill="#c99a55"/>',
  ],
  ticket: [
    '#d9f1ee',
    '<path d="M36 62h128v26a12 12 0 0 0 0 24v26H36v-26a12 12 0 0 0 0-24z" fill="#0a716b"/><circle cx="84" cy="86" r="8" fill="#ffd54a"/><circle cx="116" cy="114" r="8" fill="#ffd54a"/><path d="M120 80l-40 40" stroke="#ffd54a" stroke-width="7" stroke-linecap="round"/>',
  ],
  sparks: [
    '#e9e4f8',
    '<path d="M92 46l14 42 42 14-42 14-14 42-14-42-42-14 42-14z" fill="#5b46a8"/><path d="M148 40l6 16 16 6-16 6-6 16-6-16-16-6 16-6z" fill="#f2b600"/>',
  ],
  parcel: [
    '#fff3cc',
    '<rect x="52" y="70" width="96" height="80" rx="6" fill="#c99a55"/><rect x="46" y="56" width="108" height="24" rx="6" fill="#855000"/><path d="M92 56h16v58l-8-7-8 7z" fill="#0a716b"/>',
  ],
} as const;

export type Subject = keyof typeof SUBJECTS;

export function drawReward(subject: Subject): Promise<Buffer> {
  const [background, shapes] = SUBJECTS[subject];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="0 0 200 200"><rect width="200" height="200" fill="${background}"/>${shapes}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 95 }).toBuffer();
}
