import { growMask, negative_prompt, seed } from '../common-fields';
import { textField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

export const searchRecolor = definePictureTool({
  id: 'recolor',
  path: '/search_recolor',
  category: 'edit_image',
  goal: 'change',
  engine: 'stability',
  icon: 'palette',
  name: { th: 'เปลี่ยนสีวัตถุ', en: 'Recolour an object' },
  about: { th: 'ลองสีใหม่ให้เสื้อ รถ หรือผนัง', en: 'Try a new colour on a shirt, a car or a wall' },
  prompt: { label: { th: 'สีใหม่', en: 'Its new colour' } },
  source: { sizes: () => NOT_TOO_LONG },
  compares: true,
  fields: {
    select_prompt: textField({
      label: { th: 'สิ่งที่จะเปลี่ยนสี', en: 'The thing to recolour' },
      required: true,
    }),
    negative_prompt,
    grow_mask: growMask(20, 3),
    seed,
  },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options }) => [
    { to: 'edit/search-and-recolor', rate: 'picture', fields: { prompt, ...options } },
  ],
});
