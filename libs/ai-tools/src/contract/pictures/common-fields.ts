import { choiceField, plainChoices, rangeField, textField, type Field } from './field';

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

export const aspect_ratio = choiceField({
  label: { th: 'สัดส่วนรูป', en: 'Shape' },
  choices: [
    { value: '1:1', label: { th: 'จัตุรัส 1:1', en: 'Square 1:1' } },
    ...['4:5', '2:3', '9:16', '9:21'].map((value) => ({
      value,
      label: { th: `แนวตั้ง ${value}`, en: `Portrait ${value}` },
    })),
    ...['5:4', '3:2', '16:9', '21:9'].map((value) => ({
      value,
      label: { th: `แนวนอน ${value}`, en: `Landscape ${value}` },
    })),
  ],
});

export const style_preset = choiceField({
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
