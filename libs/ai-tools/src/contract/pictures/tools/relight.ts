import { FRACTION, negative_prompt, seed } from '../common-fields';
import { choiceField, rangeField, textField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { NOT_TOO_LONG } from '../sizes';

export const relight = definePictureTool({
  id: 'relight',
  path: '/replace_background_relight',
  category: 'edit_image',
  goal: 'background',
  engine: 'stability',
  icon: 'sun',
  name: { th: 'เปลี่ยนฉากและแสง', en: 'New background and light' },
  about: {
    th: 'วางคนหรือสินค้าในฉากใหม่ พร้อมจัดแสงให้เข้ากัน',
    en: 'Put a person or a product in a new scene, lit to match',
  },
  prompt: { label: { th: 'บรรยายฉากใหม่', en: 'Describe the new background' }, optional: true },
  source: { sizes: () => NOT_TOO_LONG },
  reference: { label: { th: 'รูปฉากใหม่ (ไม่บังคับ)', en: 'Background picture (optional)' } },
  compares: true,
  fields: {
    light_source_direction: choiceField({
      label: { th: 'ทิศทางแสง', en: 'Light comes from' },
      drawings: 'light',
      choices: [
        { value: '', label: { th: 'ตามฉาก', en: 'The scene' } },
        { value: 'left', label: { th: 'ซ้าย', en: 'The left' } },
        { value: 'right', label: { th: 'ขวา', en: 'The right' } },
        { value: 'above', label: { th: 'ด้านบน', en: 'Above' } },
        { value: 'below', label: { th: 'ด้านล่าง', en: 'Below' } },
      ],
    }),
    light_source_strength: rangeField({
      ...FRACTION,
      initial: 0.3,
      label: { th: 'ความแรงของแสง', en: 'Strength of the light' },
      when: ({ options }) => options.light_source_direction !== '',
    }),
    foreground_prompt: textField({
      label: { th: 'บรรยายตัวแบบ', en: 'Describe the subject' },
      advanced: true,
    }),
    preserve_original_subject: rangeField({
      ...FRACTION,
      initial: 0.6,
      advanced: true,
      label: { th: 'คงตัวแบบเดิมมากแค่ไหน', en: 'How much of the subject to keep' },
    }),
    keep_original_background: {
      kind: 'flag',
      initial: false,
      advanced: true,
      label: { th: 'คงฉากเดิม เปลี่ยนแค่แสง', en: 'Keep the background, and only relight' },
    },
    negative_prompt,
    seed,
  },
  needs: {
    text: {
      th: 'กรุณาบรรยายฉากใหม่ หรือเลือกรูปฉาก',
      en: 'Describe the background, or choose a picture of it.',
    },
    isMet: ({ prompt, hasReference }) => prompt !== '' || hasReference,
  },
  rates: { picture: perPicture(8) },
  calls: ({ prompt, options }) => [
    {
      to: 'edit/replace-background-and-relight',
      rate: 'picture',
      fields: { background_prompt: prompt, ...options },
      fileNames: { source: 'subject_image', reference: 'background_reference' },
    },
  ],
});
