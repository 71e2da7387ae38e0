import { negative_prompt, seed, style_preset } from '../common-fields';
import { choiceField, rangeField } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';
import { MAX_RESULT_SIDE, scaledBy, MEGAPIXEL, NOT_TOO_LONG, TO_UPSCALE } from '../sizes';

export const upscale = definePictureTool({
  id: 'upscale',
  path: '/upscale',
  category: 'upscale_image',
  goal: 'enlarge',
  engine: 'stability',
  icon: 'enlarge',
  name: { th: 'ขยายละเอียด 4K', en: 'Detailed 4K upscale' },
  about: {
    th: 'ขยายสำหรับงานพิมพ์ หรือกู้รูปเก่าที่เบลอ',
    en: 'Enlarge for print, or rescue an old, blurred picture',
  },
  prompt: { label: { th: 'ในรูปมีอะไร', en: 'What the picture shows' } },
  source: {
    sizes: () => ({ ...NOT_TOO_LONG, maxSide: TO_UPSCALE.maxSide }),
    // Stability describes its result both as 4K and as 4 megapixels.
    enlarged: (sent) => ({
      size: scaledBy(MAX_RESULT_SIDE / Math.max(sent.width, sent.height), sent),
      leastPixels: 4 * MEGAPIXEL,
    }),
  },
  compares: true,
  fields: {
    mode: choiceField({
      label: { th: 'วิธีขยาย', en: 'Way of enlarging' },
      choices: [
        {
          value: 'conservative',
          label: { th: 'คงเดิม: เปลี่ยนน้อยที่สุด', en: 'Conservative: changes little' },
        },
        {
          value: 'creative',
          label: { th: 'สร้างสรรค์: เติมรายละเอียดใหม่', en: 'Creative: invents detail' },
        },
      ],
    }),
    creativity: rangeField({
      min: 0.2,
      max: 0.5,
      step: 0.05,
      initial: 0.3,
      label: { th: 'ความสร้างสรรค์', en: 'Creativity' },
    }),
    style_preset: { ...style_preset, when: ({ options }) => options.mode === 'creative' },
    negative_prompt,
    seed,
  },
  rates: { conservative: perPicture(40, 'Conservative'), creative: perPicture(60, 'Creative') },
  calls: ({ prompt, options: { mode, ...options } }) => [
    {
      to: `upscale/${mode}`,
      rate: mode,
      fields: { prompt, ...options },
      maxPixels: mode === 'creative' ? MEGAPIXEL : undefined,
    },
  ],
});
