import { control_strength, DESCRIBE, negative_prompt, seed, style_preset } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

export const sketch = definePictureTool({
  id: 'sketch',
  path: '/sketch',
  category: 'create_image',
  goal: 'restyle',
  engine: 'stability',
  icon: 'pencil',
  name: { th: 'ภาพร่างเป็นรูป', en: 'Sketch to picture' },
  about: {
    th: 'วาดด้วยนิ้วหรือถ่ายภาพร่าง แล้วให้ AI วาดต่อจนเสร็จ',
    en: 'Draw with a finger or photograph a sketch, and have it finished',
  },
  prompt: DESCRIBE,
  source: { sizes: () => NOT_TOO_LONG, editor: 'sketch' },
  compares: true,
  fields: { control_strength, style_preset, negative_prompt, seed },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options }) => [
    { to: 'control/sketch', rate: 'picture', fields: { prompt, ...options } },
  ],
});
