import { count, DESCRIBE, negative_prompt, seed, strength, style_preset } from '../common-fields';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

export const imageToImage = definePictureTool({
  id: 'imageToImage',
  path: '/image_to_image',
  category: 'create_image',
  goal: 'restyle',
  engine: 'stability',
  icon: 'pictures',
  name: { th: 'วาดรูปเดิมใหม่', en: 'Redraw a picture' },
  model: 'Stable Diffusion 3.5',
  about: {
    th: 'วาดรูปของคุณใหม่ตามคำบรรยาย มากหรือน้อยก็ได้',
    en: 'Redraw your picture as you describe, a little or a lot',
  },
  prompt: DESCRIBE,
  source: { sizes: () => ANY_SHAPE },
  compares: true,
  fields: { strength, style_preset, count, negative_prompt, seed },
  rates: { picture: perPicture(6.5) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, {
      to: 'generate/sd3',
      rate: 'picture',
      fields: { prompt, ...options, mode: 'image-to-image', model: 'sd3.5-large' },
    }),
});
