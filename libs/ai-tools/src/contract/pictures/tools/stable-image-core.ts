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
  engine: 'stability',
  icon: 'sparkles',
  name: { th: 'Stable Image Core', en: 'Stable Image Core' },
  about: {
    th: 'รูปสวยในไม่กี่วินาที และทำซ้ำได้ด้วย seed',
    en: 'Good pictures in seconds, repeatable by their seed',
  },
  prompt: DESCRIBE,
  fields: { style_preset, aspect_ratio, count, negative_prompt, seed },
  rates: { picture: perPicture(3) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, { to: 'generate/core', rate: 'picture', fields: { prompt, ...options } }),
});
