import { Box } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import {
  ButtonLink,
  Chips,
  DayGroups,
  EmptyState,
  Loaded,
  LoadMore,
  Screen,
  SelectField,
  useFilter,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  DECREASE_TYPES,
  ENTRY_TYPES,
  INCREASE_TYPES,
  listEntries,
  totalEntries,
} from '../../contract/entries';
import { OldPoints } from '../balance/old-points';
import { InAndOut, PeriodChips, usePeriod } from '../reports/parts';
import { useT } from '../texts';
import { EntryRow } from './entry-row';

const SHOWN = ['in', 'out', ...ENTRY_TYPES] as const;
const GROUPS = [
  ['in', INCREASE_TYPES],
  ['out', DECREASE_TYPES],
] as const;

export function EntriesScreen(): ReactNode {
  const t = useT();
  const period = usePeriod();
  const [system, setSystem] = useFilter('system', ['old'] as const);
  const [shown, setShown] = useFilter('type', SHOWN);
  const filter = {
    period,
    system,
    ...(shown === 'in' || shown === 'out' ? { direction: shown } : { type: shown }),
  };
  const entries = usePagedCall(listEntries, filter);
  const totals = useCall(totalEntries, filter);
  const old = useCall(totalEntries, { system: 'old' }).data;

  const systems = [
    { value: undefined, label: t('entries.thisSystem') },
    { value: 'old' as const, label: t('entries.oldSystem') },
  ];
  const empty =
    period || shown ? (
      <EmptyState drawing="search" title={t('entries.noMatch')}>
        <ButtonLink to="/report_point" replace variant="secondary">
          {t('entries.clearFilters')}
        </ButtonLink>
      </EmptyState>
    ) : (
      <EmptyState drawing="coins" title={t('entries.empty')} text={t('bonuses.emptyText')}>
        <ButtonLink to="/products">{t('bonuses.shop')}</ButtonLink>
      </EmptyState>
    );

  return (
    <Screen title={t('entries.title')} back="/report">
      <OldPoints />
      <Box>
        {(system || (old && old.in + old.out > 0)) && (
          <Chips
            label={t('entries.system')}
            options={systems}
            value={system}
            onChange={setSystem}
          />
        )}
        <PeriodChips />
      </Box>
      <SelectField
        label={t('entries.type')}
        value={shown ?? ''}
        onChange={({ target }) => setShown(SHOWN.find((one) => one === target.value))}
      >
        <option value="">{t('entries.allTypes')}</option>
        {GROUPS.map(([direction, types]) => (
          <optgroup key={direction} label={t(direction)}>
            <option value={direction}>{t(`entries.all.${direction}`)}</option>
            {types.map((type) => (
              <option key={type} value={type}>
                {t(`type.${type}`)}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <InAndOut query={totals} />
      {shown === 'bonus' && totals.data && totals.data.out > 0 && (
        <Box textStyle="small" color="muted">
          {t('entries.bonusesKept', { amount: formatHundredths(totals.data.in - totals.data.out) })}
        </Box>
      )}
      <Loaded query={entries}>
        {(items) =>
          items.length === 0 ? (
            empty
          ) : (
            <DayGroups items={items}>{(item) => <EntryRow key={item.id} {...item} />}</DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={entries} />
    </Screen>
  );
}
