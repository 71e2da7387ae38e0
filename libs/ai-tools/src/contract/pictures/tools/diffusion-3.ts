import {
  aspect_ratio,
  count,
  DESCRIBE,
  negative_prompt,
  seed,
  strength,
  style_preset,
} from '../common-fields';
import { choiceField, rangeField } from '../field';
import { copiesOf, definePictureTool, perPicture } from '../picture-tool';
import { ANY_SHAPE } from '../sizes';

const MODELS = {
  large: 'sd3.5-large',
  turbo: 'sd3.5-large-turbo',
  medium: 'sd3.5-medium',
  flash: 'sd3.5-flash',
};

export const diffusion3 = definePictureTool({
  id: 'diffusion3',
  path: '/diffusion_3',
  category: 'create_image',
  goal: 'create',
  engine: 'stability',
  icon: 'layers',
  name: { th: 'สร้างฉากซับซ้อน', en: 'Create a whole scene' },
  model: 'Stable Diffusion 3.5',
  about: {
    th: 'ทำตามคำบรรยายยาว ๆ ได้ดี เลือกได้ว่าเน้นคุณภาพหรือความเร็ว',
    en: 'Follows long descriptions, with a choice of quality or speed',
  },
  prompt: DESCRIBE,
  sample: { th: 'โคมลอยเหนือวัดริมน้ำ', en: 'Lanterns over a river temple' },
  source: { sizes: () => ANY_SHAPE, optional: true },
  fields: {
    model: choiceField({
      label: { th: 'โมเดล', en: 'Model' },
      choices: [
        { value: 'large', label: { th: 'Large: ดีที่สุด', en: 'Large: the best' } },
        {
          value: 'turbo',
          label: { th: 'Large Turbo: ดีและเร็ว', en: 'Large Turbo: good and quick' },
        },
        { value: 'medium', label: { th: 'Medium: สมดุล', en: 'Medium: balanced' } },
        { value: 'flash', label: { th: 'Flash: เร็วที่สุด', en: 'Flash: the quickest' } },
      ],
    }),
    strength,
    style_preset,
    aspect_ratio: { ...aspect_ratio, when: ({ hasPicture }) => !hasPicture },
    count,
    negative_prompt,
    cfg_scale: rangeField({
      label: { th: 'ยึดตามคำบรรยายมากแค่ไหน', en: 'How closely to follow the words' },
      min: 1,
      max: 10,
      step: 0.5,
      initial: 4,
      advanced: true,
      // The quick models are trained for a value of their own.
      when: ({ options }) => options.model === 'large' || options.model === 'medium',
    }),
    seed,
  },
  rates: {
    large: perPicture(6.5, 'Large'),
    turbo: perPicture(4, 'Large Turbo'),
    medium: perPicture(3.5, 'Medium'),
    flash: perPicture(2.5, 'Flash'),
  },
  calls: ({ prompt, options: { count, model, ...options }, hasPicture }) =>
    copiesOf(count, {
      to: 'generate/sd3',
      rate: model,
      fields: {
        prompt,
        ...options,
        model: MODELS[model],
        mode: hasPicture ? 'image-to-image' : 'text-to-image',
      },
    }),
});
