import { control_strength, negative_prompt, seed } from '../common-fields';
import { choiceField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

const LOOKS = {
  studio: 'studio portrait photograph, soft key light, plain backdrop',
  business: 'professional headshot in a dark suit, bright office behind',
  thai: 'portrait in traditional Thai silk dress with gold ornaments, warm light',
  anime: 'anime portrait, clean lines, flat bright colours',
  watercolour: 'watercolour portrait on textured paper, loose brushwork',
  toy: 'portrait as a cute 3D vinyl toy, soft pastel light',
};

export const portrait = definePictureTool({
  id: 'portrait',
  path: '/portrait',
  category: 'create_image',
  goal: 'restyle',
  engine: 'stability',
  icon: 'face',
  name: { th: 'เปลี่ยนลุคเซลฟี', en: 'Restyle a selfie' },
  about: {
    th: 'เปลี่ยนเซลฟีเป็นลุคใหม่ คงท่าทางเดิม ใบหน้าอาจต่างไปบ้าง',
    en: 'A selfie in a new look. The pose stays, and the face may change a little',
  },
  prompt: {
    label: { th: 'รายละเอียดเพิ่มเติม (ไม่บังคับ)', en: 'Anything to add (optional)' },
    optional: true,
  },
  source: { sizes: () => NOT_TOO_LONG, selfie: true },
  compares: true,
  fields: {
    look: choiceField({
      label: { th: 'ลุค', en: 'Look' },
      drawings: 'look',
      choices: [
        { value: 'studio', label: { th: 'สตูดิโอ', en: 'Studio' } },
        { value: 'business', label: { th: 'ชุดทำงาน', en: 'Business' } },
        { value: 'thai', label: { th: 'ชุดไทย', en: 'Thai dress' } },
        { value: 'anime', label: { th: 'อนิเมะ', en: 'Anime' } },
        { value: 'watercolour', label: { th: 'สีน้ำ', en: 'Watercolour' } },
        { value: 'toy', label: { th: 'ตุ๊กตา 3 มิติ', en: '3D toy' } },
      ],
    }),
    control_strength,
    negative_prompt,
    seed,
  },
  rates: { picture: perPicture(5) },
  calls: ({ prompt, options: { look, ...options } }) => [
    {
      to: 'control/structure',
      rate: 'picture',
      fields: { ...options, prompt: [prompt, LOOKS[look]].filter(Boolean).join(', ') },
    },
  ],
});
