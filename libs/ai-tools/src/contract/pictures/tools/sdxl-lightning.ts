import { count, DESCRIBE, negative_prompt, seed } from '../common-fields';
import { rangeField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';

const SIDE = { min: 256, max: 1280, step: 64, initial: 1024 };

export const sdxlLightning = definePictureTool({
  id: 'lightning',
  path: '/sdxl_lightning',
  category: 'create_image',
  goal: 'create',
  engine: 'replicate',
  icon: 'bolt',
  name: { th: 'สร้างรูปตามขนาด', en: 'Create at your size' },
  model: 'SDXL Lightning',
  about: {
    th: 'เร็วและประหยัด กำหนดความกว้างและความสูงเองได้',
    en: 'Quick and cheap, at the width and height that you set',
  },
  prompt: DESCRIBE,
  sample: { th: 'ตุ๊กตุ๊กยามเย็น', en: 'A tuk-tuk at sunset' },
  fields: {
    width: rangeField({ ...SIDE, label: { th: 'ความกว้าง (พิกเซล)', en: 'Width (pixels)' } }),
    height: rangeField({ ...SIDE, label: { th: 'ความสูง (พิกเซล)', en: 'Height (pixels)' } }),
    count,
    negative_prompt,
    seed,
  },
  rates: { picture: perPicture(1) },
  calls: ({ prompt, options: { count, ...options } }) => [
    {
      to: 'sdxl-lightning',
      rate: 'picture',
      units: count,
      fields: { prompt, ...options, num_outputs: count },
    },
  ],
});
