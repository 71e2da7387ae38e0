import { aspect_ratio, count, DESCRIBE, seed } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';

export const fluxSchnell = definePictureTool({
  id: 'flux',
  path: '/flux_schnell',
  category: 'create_image',
  engine: 'replicate',
  icon: 'rabbit',
  name: { th: 'FLUX Schnell', en: 'FLUX Schnell' },
  about: {
    th: 'เร็วและประหยัด เหมาะกับการลองไอเดียหลาย ๆ แบบ',
    en: 'Quick and cheap, for trying many ideas',
  },
  prompt: DESCRIBE,
  fields: { aspect_ratio, count, seed },
  rates: { picture: perPicture(1) },
  calls: ({ prompt, options: { count, ...options } }) => [
    {
      to: 'black-forest-labs/flux-schnell',
      rate: 'picture',
      units: count,
      fields: { prompt, ...options, num_outputs: count, output_format: 'jpg', output_quality: 95 },
    },
  ],
});
