import { growMask, negative_prompt, seed, style_preset } from '../common-fields';
import { textField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

export const searchReplace = definePictureTool({
  id: 'replace',
  path: '/search_replace',
  category: 'edit_image',
  goal: 'remove',
  engine: 'stability',
  icon: 'swap',
  name: { th: 'เปลี่ยนวัตถุ', en: 'Replace an object' },
  about: {
    th: 'บอกว่าจะเปลี่ยนอะไรเป็นอะไร ไม่ต้องระบาย',
    en: 'Name a thing and what replaces it, with no brushing',
  },
  prompt: { label: { th: 'เปลี่ยนเป็น', en: 'Replace it with' } },
  source: { sizes: () => NOT_TOO_LONG },
  compares: true,
  fields: {
    search_prompt: textField({
      label: { th: 'สิ่งที่จะเปลี่ยน', en: 'The thing to replace' },
      required: true,
    }),
    style_preset,
    negative_prompt,
    grow_mask: growMask(20, 3),
    seed,
  },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options }) => [
    { to: 'edit/search-and-replace', rate: 'picture', fields: { prompt, ...options } },
  ],
});
