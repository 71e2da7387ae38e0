import { FRACTION, seed, style_preset } from '../common-fields';
import { rangeField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { MAX_EXTENSION, NOT_TOO_LONG } from '../sizes';

const SIDE = { min: 0, max: MAX_EXTENSION, step: 8 };

export const outPaint = definePictureTool({
  id: 'outPaint',
  path: '/out_paint',
  category: 'edit_image',
  goal: 'change',
  engine: 'stability',
  icon: 'frame',
  name: { th: 'ต่อขอบรูป', en: 'Extend a picture' },
  about: {
    th: 'วาดต่อออกไปด้านที่เลือก ให้พอดีกับปกหรือสตอรี',
    en: 'Paint on past the edges, to fit a cover or a story',
  },
  prompt: {
    label: { th: 'อยากให้มีอะไรในส่วนที่ต่อ (ไม่บังคับ)', en: 'What the new part shows (optional)' },
    optional: true,
  },
  source: { sizes: () => NOT_TOO_LONG, editor: 'frame' },
  fields: {
    left: rangeField({ ...SIDE, initial: 256, label: { th: 'ซ้าย (พิกเซล)', en: 'Left (pixels)' } }),
    right: rangeField({
      ...SIDE,
      initial: 256,
      label: { th: 'ขวา (พิกเซล)', en: 'Right (pixels)' },
    }),
    up: rangeField({ ...SIDE, initial: 0, label: { th: 'บน (พิกเซล)', en: 'Top (pixels)' } }),
    down: rangeField({ ...SIDE, initial: 0, label: { th: 'ล่าง (พิกเซล)', en: 'Bottom (pixels)' } }),
    creativity: rangeField({
      ...FRACTION,
      initial: 0.5,
      advanced: true,
      label: { th: 'ความสร้างสรรค์', en: 'Creativity' },
    }),
    style_preset: { ...style_preset, advanced: true },
    seed,
  },
  needs: {
    text: { th: 'กรุณาต่อขอบอย่างน้อย 1 ด้าน', en: 'Extend at least one side.' },
    isMet: ({ options: { left, right, up, down } }) => left + right + up + down > 0,
  },
  rates: { picture: perPicture(4) },
  calls: ({ prompt, options }) => [
    { to: 'edit/outpaint', rate: 'picture', fields: { prompt, ...options } },
  ],
});
