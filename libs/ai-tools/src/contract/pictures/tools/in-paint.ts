import { growMask, negative_prompt, seed, style_preset } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

export const inPaint = definePictureTool({
  id: 'inPaint',
  path: '/in_paint',
  category: 'edit_image',
  goal: 'change',
  engine: 'stability',
  icon: 'brush',
  name: { th: 'เติมเฉพาะจุด', en: 'Fill an area' },
  about: {
    th: 'ระบายพื้นที่ แล้วบอกว่าอยากให้มีอะไรตรงนั้น',
    en: 'Brush an area, and say what belongs there',
  },
  prompt: { label: { th: 'อยากให้มีอะไรตรงนั้น', en: 'What belongs there' } },
  source: { sizes: () => ANY_SHAPE, editor: 'mask' },
  compares: true,
  fields: { style_preset, negative_prompt, grow_mask: growMask(100, 5), seed },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options }) => [
    { to: 'edit/inpaint', rate: 'picture', fields: { prompt, ...options } },
  ],
});
