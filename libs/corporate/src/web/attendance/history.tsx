import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { openExternal } from '@krapao/line';
import { formatTime } from '@krapao/thai';
import { DayGroups, EmptyState, ListRow, Loaded, LoadMore } from '@krapao/ui';
import { LogIn, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { listChecks, type Check } from '../../contract/attendance';
import { useT } from '../texts';

function Row({ check, named }: { check: Check; named: boolean }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { direction, at, name, latitude, longitude, accuracyMetres } = check;
  const place = `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`;
  const map = `https://www.google.com/maps/search/?api=1&query=${latitude}%2C${longitude}`;
  const did = t(`check.did.${direction}`);
  return (
    <ListRow
      icon={direction === 'in' ? LogIn : LogOut}
      tone={direction === 'in' ? 'success' : 'warning'}
      title={named ? name[language] : did}
      subtitle={t('check.place', { place, metres: Math.round(accuracyMetres) })}
      end={
        <Box as="span" textAlign="end" textStyle="small" whiteSpace="nowrap">
          <Box as="span" display="block" fontWeight={600}>
            {formatTime(at, language)}
          </Box>
          {named && t(`check.short.${direction}`)}
        </Box>
      }
      onClick={() => openExternal(map)}
    />
  );
}

export function History({ of }: { of: 'mine' | 'team' }): ReactNode {
  const t = useT();
  const checks = usePagedCall(listChecks, { of });
  return (
    <>
      <Loaded query={checks}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState drawing="clock" title={t('check.empty')} text={t('check.emptyText')} />
          ) : (
            <DayGroups items={items}>
              {(check) => <Row key={check.id} check={check} named={of === 'team'} />}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={checks} />
    </>
  );
}
