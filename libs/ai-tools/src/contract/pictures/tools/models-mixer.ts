import { aspect_ratio, DESCRIBE, negative_prompt, style_preset } from '../common-fields';
import { chosenIn, type Field } from '../field';
import { definePictureTool, perPicture } from '../picture-tool';

const MODELS = [
  { rate: 'core', credits: 3, caption: 'Core', to: 'generate/core' },
  { rate: 'ultra', credits: 8, caption: 'Ultra', to: 'generate/ultra' },
  {
    rate: 'large',
    credits: 6.5,
    caption: 'SD 3.5 Large',
    to: 'generate/sd3',
    model: 'sd3.5-large',
  },
  {
    rate: 'flash',
    credits: 2.5,
    caption: 'SD 3.5 Flash',
    to: 'generate/sd3',
    model: 'sd3.5-flash',
  },
];

const models: Field<string> = {
  kind: 'several',
  label: { th: 'โมเดล', en: 'Models' },
  hint: { th: 'เลือกอย่างน้อย 2 โมเดล', en: 'Choose two or more.' },
  choices: MODELS.map(({ rate, caption }) => ({
    value: rate,
    label: { th: caption, en: caption },
  })),
  min: 2,
  max: MODELS.length,
  initial: 'core,flash',
};

export const modelsMixer = definePictureTool({
  id: 'mixer',
  path: '/models_mixer',
  category: 'create_image',
  goal: 'create',
  engine: 'stability',
  icon: 'grid',
  name: { th: 'เทียบหลายโมเดล', en: 'Compare models' },
  about: {
    th: 'คำบรรยายเดียว หลายโมเดล ดูผลเทียบกัน',
    en: 'One description on several models, side by side',
  },
  prompt: DESCRIBE,
  sample: { th: 'แมวนั่งมองกล้อง', en: 'A cat, sitting' },
  fields: { models, style_preset, aspect_ratio, negative_prompt },
  rates: Object.fromEntries(
    MODELS.map(({ rate, credits, caption }) => [rate, perPicture(credits, caption)]),
  ),
  calls: ({ prompt, options: { models: chosen, ...options } }) =>
    MODELS.filter(({ rate }) => chosenIn(chosen).includes(rate)).map(
      ({ to, rate, caption, model }) => ({
        to,
        rate,
        caption,
        fields: { prompt, ...options, model },
      }),
    ),
});
