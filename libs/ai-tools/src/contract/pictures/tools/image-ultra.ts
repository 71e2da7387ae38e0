import {
  aspect_ratio,
  count,
  DESCRIBE,
  negative_prompt,
  seed,
  strength,
  style_preset,
} from '../common-fields';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';

export const imageUltra = definePictureTool({
  id: 'ultra',
  path: '/image_ultra',
  category: 'create_image',
  goal: 'create',
  engine: 'stability',
  icon: 'gem',
  name: { th: 'สร้างรูปละเอียดสูง', en: 'Create in fine detail' },
  model: 'Stable Image Ultra',
  about: {
    th: 'ละเอียดที่สุด เหมาะกับรูปสินค้า แสงเงา และตัวอักษรอังกฤษ',
    en: 'The finest detail, for products, lighting and English lettering',
  },
  prompt: DESCRIBE,
  sample: { th: 'ขวดน้ำหอมบนแท่นหิน', en: 'A bottle of scent on stone' },
  source: { sizes: () => ({ minSide: 64, maxSide: 16_384 }), optional: true },
  fields: { strength, style_preset, aspect_ratio, count, negative_prompt, seed },
  rates: { picture: perPicture(8) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, { to: 'generate/ultra', rate: 'picture', fields: { prompt, ...options } }),
});
