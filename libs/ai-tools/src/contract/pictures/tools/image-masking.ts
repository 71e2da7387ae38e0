import { count, growMask, negative_prompt, seed, style_preset } from '../common-fields';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

export const imageMasking = definePictureTool({
  id: 'masking',
  path: '/image_masking',
  category: 'edit_image',
  goal: 'change',
  engine: 'stability',
  icon: 'mask',
  name: { th: 'วาดใหม่ตามมาสก์', en: 'Repaint by mask' },
  about: {
    th: 'ระบายหรืออัปโหลดมาสก์ กลับด้านได้ แล้ววาดใหม่ได้สูงสุด 4 แบบ',
    en: 'Brush, upload or invert a mask, and get up to four repaints',
  },
  prompt: { label: { th: 'วาดใหม่เป็นอะไร', en: 'What to repaint it as' } },
  source: { sizes: () => ANY_SHAPE, editor: 'mask' },
  compares: true,
  fields: { style_preset, count, negative_prompt, grow_mask: growMask(100, 5), seed },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, { to: 'edit/inpaint', rate: 'picture', fields: { prompt, ...options } }),
});
