import { definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

export const removeBackground = definePictureTool({
  id: 'removeBackground',
  path: '/remove_bg',
  category: 'edit_image',
  goal: 'background',
  engine: 'stability',
  icon: 'scissors',
  name: { th: 'ลบพื้นหลัง', en: 'Remove the background' },
  about: {
    th: 'ไดคัตคนหรือสินค้า ได้ไฟล์ PNG พื้นโปร่งใส',
    en: 'Cut out a person or a product, as a transparent PNG',
  },
  source: { sizes: () => ANY_SHAPE },
  compares: true,
  fields: {},
  rates: { picture: perPicture(5) },
  calls: () => [
    { to: 'edit/remove-background', rate: 'picture', fields: { output_format: 'png' } },
  ],
});
