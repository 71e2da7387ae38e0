import { Box, chakra } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Checkbox, ChoiceField, TextField } from '@krapao/ui';
import { type ReactNode, useId } from 'react';
import { chosenIn, type Field, MAX_SEED, shownValue, type ToolOptions } from '../../contract';
import { Slider } from './slider';
import { ThumbnailField } from './thumbnail-field';

type Value = ToolOptions[string];

interface OptionFieldProps {
  field: Field;
  value: Value | undefined;
  onChange(value: Value): void;
}

/** Thai numerals are read too. */
const seedIn = (typed: string): number =>
  Number(typed.replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace(/\D/g, ''));

/** The control of one option of a picture tool, for members and for staff. */
export function OptionField({
  field,
  value = field.initial,
  onChange,
}: OptionFieldProps): ReactNode {
  const language = useLanguage();
  const name = useId();
  const texts = { label: field.label[language], hint: field.hint?.[language] };
  switch (field.kind) {
    case 'text':
      return (
        <TextField
          {...texts}
          value={String(value)}
          onChange={({ target }) => onChange(target.value)}
        />
      );
    case 'seed':
      return (
        <TextField
          {...texts}
          inputMode="numeric"
          maxLength={String(MAX_SEED).length}
          value={String(value || '')}
          onChange={({ target }) => onChange(seedIn(target.value))}
        />
      );
    case 'flag':
      return (
        <Checkbox
          label={texts.label}
          checked={Boolean(value)}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case 'range': {
      const { min, max, step } = field;
      return (
        <Slider
          label={texts.label}
          shown={shownValue(field, value, language)}
          range={{ min, max, step }}
          value={Number(value)}
          onChange={onChange}
        />
      );
    }
    case 'several': {
      const chosen = chosenIn(value);
      const toggle = (one: string): void =>
        onChange(
          (chosen.includes(one) ? chosen.filter((kept) => kept !== one) : [...chosen, one]).join(),
        );
      return (
        <chakra.fieldset>
          <chakra.legend textStyle="strong">{texts.label}</chakra.legend>
          <Box textStyle="small" color="muted">
            {texts.hint}
          </Box>
          <Box columnCount={2}>
            {field.choices.map((choice) => (
              <Checkbox
                key={choice.value}
                label={choice.label[language]}
                checked={chosen.includes(choice.value)}
                onChange={() => toggle(choice.value)}
              />
            ))}
          </Box>
        </chakra.fieldset>
      );
    }
    case 'choice': {
      if (field.drawings || field.choices.every(({ ratio }) => ratio))
        return <ThumbnailField field={field} value={value} onChange={onChange} />;
      const options = field.choices.map((choice) => ({
        value: String(choice.value),
        label: choice.label[language],
      }));
      const control = {
        ...texts,
        name,
        value: String(value),
        onChange: ({ target }: { target: { value: string } }) =>
          onChange(typeof field.initial === 'number' ? Number(target.value) : target.value),
      };
      return <ChoiceField {...control} options={options} stacked={typeof value === 'string'} />;
    }
  }
}
