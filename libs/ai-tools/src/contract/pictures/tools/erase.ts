import { growMask, seed } from '../common-fields';
import { definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

export const erase = definePictureTool({
  id: 'erase',
  path: '/eras',
  category: 'edit_image',
  goal: 'remove',
  engine: 'stability',
  icon: 'eraser',
  name: { th: 'ลบวัตถุ', en: 'Erase an object' },
  about: {
    th: 'ระบายทับคนหรือสิ่งของ แล้วให้หายไปจากรูป',
    en: 'Brush over a person or a thing, and it is gone',
  },
  source: { sizes: () => ANY_SHAPE, editor: 'mask' },
  compares: true,
  fields: { grow_mask: growMask(20, 5), seed },
  rates: { picture: perPicture(5) },
  calls: ({ options }) => [{ to: 'edit/erase', rate: 'picture', fields: options }],
});
