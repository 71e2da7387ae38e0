import { aspect_ratio, count, DESCRIBE, seed } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';

export const fluxSchnell = definePictureTool({
  id: 'flux',
  path: '/flux_schnell',
  category: 'create_image',
  goal: 'create',
  engine: 'replicate',
  icon: 'rabbit',
  name: { th: 'ลองไอเดียหลายแบบ', en: 'Try many ideas' },
  model: 'FLUX Schnell',
  about: {
    th: 'เร็วและประหยัด ได้ครั้งละสูงสุด 4 แบบ',
    en: 'Quick and cheap, with up to four takes at once',
  },
  prompt: DESCRIBE,
  sample: { th: 'บอลลูนกลางฟ้า', en: 'A balloon in the sky' },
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
