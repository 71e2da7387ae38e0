import type { Localized } from '@krapao/protocol';
import { type Choice, choiceField, type Field, plainChoices, rangeField, textField } from './field';

// Each is named as the providers name it, so that a tool can pass its options on as they are.

export const negative_prompt = textField({
  label: { th: 'สิ่งที่ไม่ต้องการในรูป', en: 'What to leave out' },
  negative: true,
  advanced: true,
});

export const seed: Field<number> = {
  kind: 'seed',
  label: { th: 'ค่าเริ่มสุ่ม (seed)', en: 'Seed' },
  hint: {
    th: 'ใช้เลขเดิมเพื่อให้ได้รูปเดิม เว้นว่างเพื่อสุ่ม',
    en: 'The same number gives the same picture. Leave it empty for a new one.',
  },
  initial: 0,
  advanced: true,
};

export const count = choiceField({
  label: { th: 'จำนวนรูป', en: 'Number of pictures' },
  choices: plainChoices(1, 2, 3, 4),
});

function shapeOf(across: number, down: number, { th, en }: Localized): Choice<string> {
  const value = `${across}:${down}`;
  return { value, ratio: across / down, label: { th: `${th} ${value}`, en: `${en} ${value}` } };
}

const TALL = { th: 'แนวตั้ง', en: 'Portrait' };
const WIDE = { th: 'แนวนอน', en: 'Landscape' };

export const aspect_ratio = choiceField({
  label: { th: 'สัดส่วนรูป', en: 'Shape' },
  // The commonest come first, since a phone shows four.
  choices: [
    shapeOf(1, 1, { th: 'จัตุรัส', en: 'Square' }),
    shapeOf(4, 5, TALL),
    shapeOf(9, 16, TALL),
    shapeOf(16, 9, WIDE),
    shapeOf(3, 2, WIDE),
    shapeOf(2, 3, TALL),
    shapeOf(5, 4, WIDE),
    shapeOf(21, 9, WIDE),
    shapeOf(9, 21, TALL),
  ],
});

export const style_preset = choiceField({
  drawings: 'style',
  label: { th: 'สไตล์', en: 'Style' },
  choices: [
    { value: '', label: { th: 'ตามคำบรรยาย', en: 'As described' } },
    { value: 'photographic', label: { th: 'ภาพถ่าย', en: 'Photograph' } },
    { value: 'cinematic', label: { th: 'ภาพยนตร์', en: 'Cinematic' } },
    { value: 'analog-film', label: { th: 'กล้องฟิล์ม', en: 'Analogue film' } },
    { value: 'enhance', label: { th: 'คมชัดสดใส', en: 'Vivid' } },
    { value: 'anime', label: { th: 'อนิเมะ', en: 'Anime' } },
    { value: 'comic-book', label: { th: 'การ์ตูนคอมิก', en: 'Comic book' } },
    { value: 'digital-art', label: { th: 'ดิจิทัลอาร์ต', en: 'Digital art' } },
    { value: 'fantasy-art', label: { th: 'แฟนตาซี', en: 'Fantasy' } },
    { value: 'line-art', label: { th: 'ลายเส้น', en: 'Line art' } },
    { value: 'neon-punk', label: { th: 'นีออน', en: 'Neon' } },
    { value: 'pixel-art', label: { th: 'พิกเซลอาร์ต', en: 'Pixel art' } },
    { value: '3d-model', label: { th: 'โมเดล 3 มิติ', en: '3D model' } },
    { value: 'isometric', label: { th: 'ไอโซเมตริก', en: 'Isometric' } },
    { value: 'low-poly', label: { th: 'โลว์โพลี', en: 'Low poly' } },
    { value: 'modeling-compound', label: { th: 'ดินปั้น', en: 'Modelling clay' } },
    { value: 'origami', label: { th: 'กระดาษพับ', en: 'Origami' } },
    { value: 'tile-texture', label: { th: 'ลายต่อเนื่อง', en: 'Repeating pattern' } },
  ],
});

export const FRACTION = { min: 0, max: 1, step: 0.05 };

export const strength = rangeField({
  ...FRACTION,
  label: { th: 'เปลี่ยนจากรูปเดิมมากแค่ไหน', en: 'How much to change the picture' },
  initial: 0.6,
  when: ({ hasPicture }) => hasPicture,
});

export const control_strength = rangeField({
  ...FRACTION,
  label: { th: 'ยึดตามต้นแบบมากแค่ไหน', en: 'How closely to follow it' },
  initial: 0.7,
});

export const growMask = (max: number, initial: number): Field<number> =>
  rangeField({
    min: 0,
    max,
    step: 1,
    initial,
    advanced: true,
    label: { th: 'ขยายขอบพื้นที่ (พิกเซล)', en: 'Widen the area by (pixels)' },
  });

export const DESCRIBE = { label: { th: 'บรรยายรูปที่ต้องการ', en: 'Describe the picture' } };
