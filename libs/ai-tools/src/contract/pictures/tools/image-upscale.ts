import { definePictureTool, perPicture } from '../picture-tool';
import { asKept, scaledBy, withinPixels, MEGAPIXEL, TO_UPSCALE } from '../sizes';

export const imageUpscale = definePictureTool({
  id: 'fastUpscale',
  path: '/image_upscale',
  category: 'upscale_image',
  goal: 'enlarge',
  engine: 'stability',
  icon: 'bolt',
  name: { th: 'ขยายเร็ว 4 เท่า', en: 'Fast 4× upscale' },
  about: {
    th: 'ขยายรูปเล็กให้ใหญ่และคมขึ้นด้วย AI ในไม่กี่วินาที',
    en: 'Makes a small picture large and sharp in seconds',
  },
  source: {
    sizes: () => TO_UPSCALE,
    enlarged: (sent) => ({ size: asKept(scaledBy(4, withinPixels(MEGAPIXEL, sent))) }),
  },
  compares: true,
  fields: {},
  rates: { picture: perPicture(2) },
  calls: () => [{ to: 'upscale/fast', rate: 'picture', fields: {}, maxPixels: MEGAPIXEL }],
});
