import { control_strength, DESCRIBE, negative_prompt, seed, style_preset } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

export const structure = definePictureTool({
  id: 'structure',
  path: '/structure',
  category: 'create_image',
  goal: 'restyle',
  engine: 'stability',
  icon: 'building',
  name: { th: 'แต่งห้องหรือฉากใหม่', en: 'Restyle a place' },
  about: {
    th: 'คงเค้าโครงของห้อง อาคาร หรือฉาก แล้วเปลี่ยนสไตล์ใหม่',
    en: 'Restyle a room, a building or a scene, and keep its layout',
  },
  prompt: DESCRIBE,
  source: { sizes: () => NOT_TOO_LONG },
  compares: true,
  fields: { control_strength, style_preset, negative_prompt, seed },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options }) => [
    { to: 'control/structure', rate: 'picture', fields: { prompt, ...options } },
  ],
});
