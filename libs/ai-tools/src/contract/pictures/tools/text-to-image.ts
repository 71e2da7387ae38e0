import { aspect_ratio, count, DESCRIBE, negative_prompt, style_preset } from '../common-fields';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';

export const textToImage = definePictureTool({
  id: 'textToImage',
  path: '/text_to_image',
  category: 'create_image',
  goal: 'create',
  engine: 'stability',
  icon: 'picture',
  name: { th: 'ข้อความเป็นรูป', en: 'Text to picture' },
  about: {
    th: 'เริ่มง่ายที่สุด พิมพ์สิ่งที่อยากเห็น ได้สูงสุด 4 รูป',
    en: 'The easy start: say what you want, and get up to four pictures',
  },
  prompt: DESCRIBE,
  sample: { th: 'ช้างบนภูเขายามเช้า', en: 'An elephant in the hills' },
  fields: {
    style_preset,
    aspect_ratio,
    count,
    negative_prompt: { ...negative_prompt, advanced: undefined },
  },
  rates: { picture: perPicture(3) },
  calls: ({ prompt, options: { count, ...options } }) =>
    copiesOf(count, { to: 'generate/core', rate: 'picture', fields: { prompt, ...options } }),
});
