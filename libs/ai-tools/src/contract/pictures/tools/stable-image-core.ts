import {
  aspect_ratio,
  count,
  DESCRIBE,
  negative_prompt,
  seed,
  style_preset,
} from '../common-fields';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';

export const stableImageCore = definePictureTool({
  id: 'core',
  path: '/stable_image_core',
  category: 'create_image',
  goal: 'create',
  engine: 'stability',
  icon: 'sparkles',
  name: { th: 'สร้างรูปในพริบตา', en: 'Create in seconds' },
  model: 'Stable Image Core',
  about: {
    th: 'รูปสวยสำหรับงานทั่วไป และทำซ้ำได้ด้วย seed',
    en: 'Good everyday pictures, repeatable by their seed',
  },
  prompt: DESCRIBE,
  sample: { th: 'เรือหางยาวในอ่าว', en: 'A long-tail boat in a bay' },
  fields: { style_preset, aspect_ratio, count, negative_prompt, seed },
  rates: { picture: perPicture(3) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, { to: 'generate/core', rate: 'picture', fields: { prompt, ...options } }),
});
