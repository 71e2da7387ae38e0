import { chakra, Flex } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import { calendarDay } from '@krapao/protocol';
import { CONTROL, SmallButton } from '@krapao/staff/console';
import { addMs, bangkokDay, DAY_MS, parseDate } from '@krapao/thai';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { DayRange } from '../contract';
import { useT } from './texts';

export interface Preset extends DayRange {
  label: string;
}

export const daysAgo = (days: number): string => bangkokDay(addMs(serverNow(), -days * DAY_MS));

const isDay = (text: string | null): text is string => calendarDay.safeParse(text).success;

/** A range of days kept in the address, and its controls. */
export function useRange(presets: readonly Preset[], initial: DayRange): [DayRange, ReactNode] {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const from = params.get('from');
  const to = params.get('to');
  const range = isDay(from) && isDay(to) ? { from, to } : { from: initial.from, to: initial.to };

  const change = (next: DayRange): void =>
    setParams({ ...Object.fromEntries(params), from: next.from, to: next.to }, { replace: true });

  const controls = (
    <Flex role="group" aria-label={t('range.label')} gap={2} wrap="wrap" minW={0}>
      {presets.map((preset) => {
        const isChosen = preset.from === range.from && preset.to === range.to;
        return (
          <SmallButton
            key={preset.label}
            variant={isChosen ? 'primary' : 'secondary'}
            aria-pressed={isChosen}
            onClick={() => change(preset)}
          >
            {preset.label}
          </SmallButton>
        );
      })}
      {(['from', 'to'] as const).map((end) => (
        <DayField
          key={end}
          label={t(`range.${end}`)}
          day={range[end]}
          onChange={(day) => change({ ...range, [end]: day })}
        />
      ))}
    </Flex>
  );
  return [range, controls];
}

/** It keeps what is half typed, until that is a day. */
function DayField({
  label,
  day,
  onChange,
}: {
  label: string;
  day: string;
  onChange(day: string): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <chakra.input
      type="date"
      aria-label={label}
      value={typed ?? day}
      onChange={({ target: { value } }) => {
        setTyped(value);
        const parsed = parseDate(value);
        if (isDay(parsed)) onChange(parsed);
      }}
      onBlur={() => setTyped(undefined)}
      {...CONTROL}
    />
  );
}
