import { Box, chakra } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Checkbox, ChoiceField, SelectField, TextField } from '@krapao/ui';
import { useId, type ReactNode } from 'react';
import { chosenIn, MAX_SEED, shownValue, type Field, type ToolOptions } from '../../contract';
import { Slider } from './slider';

type Value = ToolOptions[string];

const MOST_RADIOS = 4;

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
      if (options.length <= MOST_RADIOS)
        return <ChoiceField {...control} options={options} stacked={typeof value === 'string'} />;
      return (
        <SelectField {...control}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </SelectField>
      );
    }
  }
}
