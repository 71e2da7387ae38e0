import { choiceField, plainChoices } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { asKept, scaledBy, TO_UPSCALE } from '../sizes';

const MIN_RESULT_SIDE = 512;

export const plainUpscale = definePictureTool({
  id: 'plainUpscale',
  path: '/upscale_ape',
  category: 'upscale_image',
  goal: 'enlarge',
  engine: 'enlarge',
  icon: 'zoom',
  name: { th: 'ขยายแบบธรรมดา', en: 'Plain enlargement' },
  about: {
    th: 'ขยายและเพิ่มความคมบนเซิร์ฟเวอร์ของเรา สูงสุด 4,096 พิกเซล ไม่ใช้ AI จึงไม่เติมรายละเอียด',
    en: 'Enlarged and sharpened on our own server, up to 4,096 pixels. It is not AI, and adds no detail',
  },
  source: {
    sizes: ({ scale }) => ({ ...TO_UPSCALE, minSide: MIN_RESULT_SIDE / scale }),
    suggests: ({ width, height }) =>
      ({ scale: 2 * Math.min(width, height) < MIN_RESULT_SIDE ? 4 : 2 }) as const,
    enlarged: (sent, { scale }) => ({ size: asKept(scaledBy(scale, sent)) }),
  },
  compares: true,
  fields: {
    scale: choiceField({
      label: { th: 'ขยายกี่เท่า', en: 'Times larger' },
      choices: plainChoices(2, 4),
    }),
  },
  rates: { picture: perPicture(0) },
  calls: ({ options }) => [{ to: 'lanczos', rate: 'picture', fields: options }],
});
