import { LANGUAGES } from '@krapao/protocol';
import { ChoiceField, SelectField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { GENDERS, hasPitch, modelsFor, PITCH, RATE, type Voice } from '../../contract';
import { Slider } from '../fields/slider';
import { useT } from '../texts';

/** The nearest voice that exists. */
function possible(voice: Voice): Voice {
  const models = modelsFor(voice);
  const chosen = models.includes(voice.model)
    ? voice
    : { ...voice, model: models[0] ?? voice.model };
  return hasPitch(chosen) ? chosen : { ...chosen, pitch: 0 };
}

export function VoiceFields({
  voice,
  onChange,
}: {
  voice: Voice;
  onChange(voice: Voice): void;
}): ReactNode {
  const t = useT();
  const change = (field: keyof Voice, value: string | number): void =>
    onChange(possible({ ...voice, [field]: value }));
  return (
    <>
      <ChoiceField
        label={t('speech.language')}
        name="language"
        value={voice.language}
        options={LANGUAGES.map((value) => ({ value, label: t(`languages.${value}`) }))}
        onChange={({ target }) => change('language', target.value)}
      />
      <ChoiceField
        label={t('speech.gender')}
        name="gender"
        value={voice.gender}
        options={GENDERS.map((value) => ({ value, label: t(`speech.${value}`) }))}
        onChange={({ target }) => change('gender', target.value)}
      />
      <SelectField
        label={t('speech.model')}
        hint={hasPitch(voice) ? undefined : t('speech.noPitch')}
        value={voice.model}
        onChange={({ target }) => change('model', target.value)}
      >
        {modelsFor(voice).map((model) => (
          <option key={model} value={model}>
            {t(`speech.${model}`)}
          </option>
        ))}
      </SelectField>
      <Slider
        label={t('speech.rate')}
        shown={`${voice.rate.toFixed(2)}×`}
        range={RATE}
        value={voice.rate}
        onChange={(rate) => change('rate', rate)}
      />
      {hasPitch(voice) && (
        <Slider
          label={t('speech.pitch')}
          shown={String(voice.pitch)}
          range={PITCH}
          value={voice.pitch}
          onChange={(pitch) => change('pitch', pitch)}
        />
      )}
    </>
  );
}
