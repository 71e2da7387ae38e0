import { chakra, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Checkbox, Loaded, Panel, TextField } from '@krapao/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import {
  isOutside,
  listSources,
  pointsFor,
  type Source,
  type SourceChoice,
  type SourceOption,
} from '../../contract';
import { useT } from '../texts';
import { SourceRow } from './source-row';

type Sources = CallOutput<typeof listSources>;

interface SourceChooserProps {
  /** The seller's `kind`. */
  seller: string;
  amountSatang: number;
  /** Where it starts, as from a draft. */
  initial?: SourceChoice;
  /** Shows only these of the seller's sources. */
  only?: readonly Source[];
  /** Points that this very payment has on hold, and so may use again. */
  heldHundredths?: number;
  /** Undefined while nothing that can pay is chosen. */
  onChange(choice: SourceChoice | undefined): void;
}

export function useSources(seller: string): UseQueryResult<Sources> {
  return useCall(listSources, { seller });
}

function Options({ sources, ...props }: SourceChooserProps & { sources: Sources }): ReactNode {
  const { amountSatang, initial, only, heldHundredths = 0 } = props;
  const t = useT();
  const language = useLanguage();
  const [source, setSource] = useState(initial?.source);
  const [typed, setTyped] = useState(
    initial?.pointsSatang ? formatHundredths(initial.pointsSatang) : undefined,
  );

  const options = sources.options.filter((option) => only?.includes(option.source) ?? true);
  const points = options.find((option) => option.source === 'points' && !option.unavailable);
  const { satangPerPoint = 100 } = points ?? {};
  const ownPoints = (points?.available ?? 0) + heldHundredths;
  const pointsWorth = Math.floor((ownPoints * satangPerPoint) / 100);
  const mostInPoints = Math.min(pointsWorth, amountSatang - 1);
  const canMix = sources.mixesPoints && points && mostInPoints > 0 && source !== 'points';
  const mixes = canMix && typed !== undefined;
  const share = mixes ? parseAmount(typed) : 0;
  const pointsSatang = share !== null && share <= Math.max(0, mostInPoints) ? share : undefined;

  function problemOf({
    source: its,
    unavailable,
    available = 0,
  }: SourceOption): string | undefined {
    if (unavailable) return unavailable[language];
    if (its === 'card' && available < amountSatang - (pointsSatang ?? 0))
      return t('choose.cardShort', { balance: formatBaht(available) });
    if (its === 'points' && pointsWorth < amountSatang)
      return t('choose.pointsShort', { balance: formatHundredths(ownPoints) });
    return undefined;
  }

  function noteOf({ source: its, available = 0, promoHundredths }: SourceOption): string {
    if (isOutside(its)) return t(`choose.note.${its}`);
    if (its === 'card') return t('choose.note.card', { balance: formatBaht(available) });
    if (!amountSatang) return t('choose.note.card', { balance: formatHundredths(ownPoints) });
    const cost = pointsFor(amountSatang, satangPerPoint);
    const figures = { cost: formatHundredths(cost), balance: formatHundredths(ownPoints) };
    if (!promoHundredths) return t('choose.note.points', figures);
    const promo = formatHundredths(Math.min(cost, promoHundredths));
    return t('choose.note.promoFirst', { ...figures, promo });
  }

  const usable = options.find((option) => option.source === source && !problemOf(option))?.source;
  const report = useEffectEvent((choice?: SourceChoice) => props.onChange(choice));
  useEffect(() => {
    if (!usable || pointsSatang === undefined) report();
    else if (pointsSatang > 0) report({ source: usable, pointsSatang, satangPerPoint });
    else report(usable === 'points' ? { source: usable, satangPerPoint } : { source: usable });
  }, [usable, pointsSatang, satangPerPoint]);

  return (
    <Stack gap={4}>
      <chakra.fieldset minW={0}>
        <chakra.legend textStyle="strong" mb={1}>
          {t('choose.legend')}
        </chakra.legend>
        <Panel py={0}>
          {options.map((option) => (
            <SourceRow
              key={option.source}
              source={option.source}
              note={noteOf(option)}
              problem={problemOf(option)}
              checked={usable === option.source}
              onChoose={() => setSource(option.source)}
            />
          ))}
        </Panel>
      </chakra.fieldset>
      {canMix && (
        <Panel py={2}>
          <Checkbox
            label={t('choose.mix')}
            checked={mixes}
            onChange={() =>
              setTyped(
                mixes
                  ? undefined
                  : formatHundredths(Math.min(pointsWorth, Math.floor(amountSatang / 2))),
              )
            }
          />
          {mixes && (
            <TextField
              label={t('choose.mixAmount')}
              inputMode="decimal"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              error={
                pointsSatang === undefined
                  ? t('choose.mixInvalid', { most: formatBaht(mostInPoints) })
                  : undefined
              }
              hint={t('choose.mixHint', {
                points: formatHundredths(pointsFor(pointsSatang ?? 0, satangPerPoint)),
                rest: formatBaht(amountSatang - (pointsSatang ?? 0)),
              })}
            />
          )}
        </Panel>
      )}
    </Stack>
  );
}

/** The sources that a seller takes, with balances, and why one cannot pay. */
export function SourceChooser(props: SourceChooserProps): ReactNode {
  return (
    <Loaded query={useSources(props.seller)}>
      {(sources) => <Options {...props} sources={sources} />}
    </Loaded>
  );
}
