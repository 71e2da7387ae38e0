import { choiceField, rangeField } from '../field';
import { definePictureTool } from '../picture-tool';

// 576 is 16:9. A side of 567 is the other reading of the same rule, and is taken too.
const SIZES = {
  landscape: {
    exactly: [
      { width: 1024, height: 576 },
      { width: 1024, height: 567 },
    ],
  },
  portrait: {
    exactly: [
      { width: 576, height: 1024 },
      { width: 567, height: 1024 },
    ],
  },
  square: { exactly: [{ width: 768, height: 768 }] },
} as const;

export const generateVideo = definePictureTool({
  id: 'video',
  path: '/generate_video',
  category: 'video',
  goal: 'animate',
  engine: 'video',
  icon: 'film',
  name: { th: 'รูปเป็นวิดีโอ', en: 'Picture to video' },
  about: {
    th: 'ทำให้รูปเคลื่อนไหวเป็นคลิป 3 ถึง 10 วินาที',
    en: 'Bring a picture to life, as a clip of 3 to 10 seconds',
  },
  prompt: { label: { th: 'อยากให้เคลื่อนไหวอย่างไร', en: 'What should happen' } },
  source: {
    sizes: ({ size }) => SIZES[size],
    suggests: ({ width, height }) => ({ size: height > width ? 'portrait' : 'landscape' }) as const,
  },
  fields: {
    size: choiceField({
      label: { th: 'ขนาดรูป', en: 'Size of the picture' },
      hint: { th: 'รูปจัตุรัสจะได้คลิปแนวนอน', en: 'A square picture gives a landscape clip.' },
      choices: [
        {
          value: 'landscape',
          ratio: 16 / 9,
          label: { th: 'แนวนอน 1024 × 576', en: 'Landscape 1024 × 576' },
        },
        {
          value: 'portrait',
          ratio: 9 / 16,
          label: { th: 'แนวตั้ง 576 × 1024', en: 'Portrait 576 × 1024' },
        },
        { value: 'square', ratio: 1, label: { th: 'จัตุรัส 768 × 768', en: 'Square 768 × 768' } },
      ],
    }),
    seconds: rangeField({
      min: 3,
      max: 10,
      step: 1,
      initial: 4,
      label: { th: 'ความยาว (วินาที)', en: 'Seconds' },
    }),
  },
  rates: { second: { initial: 400, per: { th: 'ต่อวินาที', en: 'a second' } } },
  calls: ({ prompt, options: { size, seconds } }) => [
    {
      to: 'interactions',
      rate: 'second',
      units: seconds,
      fields: {
        prompt,
        aspect_ratio: size === 'portrait' ? '9:16' : '16:9',
        duration: `${seconds}s`,
      },
    },
  ],
});
