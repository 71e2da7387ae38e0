import { Box } from '@chakra-ui/react';
import { request, useCall, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Button, EmptyNote, ListRow, Loaded, LoadMore, Panel, Section, Sheet } from '@krapao/ui';
import { Clock, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StoreView } from '../../contract/stores';
import { listShifts, listTeam, removeStaff, type ShiftSummary } from '../../contract/team';
import { ShiftFigures } from '../counter/shift-figures';
import { ConfirmSheet } from '../dashboard/ask-first';
import { useT } from '../texts';
import { InviteSheet } from './invite-sheet';

type Post = CallOutput<typeof listTeam>[number];

function Shifts({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = usePagedCall(listShifts, { storeId });
  const [opened, open] = useState<ShiftSummary>();
  return (
    <Section title={t('team.shifts')}>
      <Loaded query={query}>
        {(shifts) => (
          <Panel py={0}>
            {shifts.length === 0 && <EmptyNote drawing="clock">{t('team.noShifts')}</EmptyNote>}
            {shifts.map((shift) => (
              <ListRow
                key={shift.shiftId}
                icon={Clock}
                tone={shift.closedAt ? 'brand' : 'success'}
                title={shift.cashier[language]}
                subtitle={
                  shift.closedAt ? formatDateTime(shift.openedAt, language) : t('team.onShift')
                }
                end={
                  <Box as="span" textStyle="figure">
                    {formatBaht(shift.netSatang)}
                  </Box>
                }
                onClick={() => open(shift)}
              />
            ))}
          </Panel>
        )}
      </Loaded>
      <LoadMore query={query} />
      {opened && (
        <Sheet title={t('shift.summary')} onClose={() => open(undefined)}>
          <ShiftFigures summary={opened} />
        </Sheet>
      )}
    </Section>
  );
}

export function TeamTab({ store: { storeId, shut } }: { store: StoreView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [sheet, setSheet] = useState<'invite' | Post>();
  const close = (): void => setSheet(undefined);
  const invite = !shut && (
    <Button variant="plain" w="auto" onClick={() => setSheet('invite')}>
      {t('team.invite')}
    </Button>
  );

  return (
    <>
      <Section title={t('team.title')} action={invite}>
        <Loaded query={useCall(listTeam, { storeId })}>
          {(posts) => (
            <Panel py={0}>
              {posts.length === 0 && <EmptyNote drawing="friends">{t('team.none')}</EmptyNote>}
              {posts.map((post) => (
                <ListRow
                  key={post.staffId}
                  icon={UserRound}
                  title={post.name[language]}
                  subtitle={[t(`roles.${post.role}`), !post.accepted && t('team.invited')]
                    .filter(Boolean)
                    .join(' · ')}
                  onClick={() => setSheet(post)}
                />
              ))}
            </Panel>
          )}
        </Loaded>
      </Section>
      <Shifts storeId={storeId} />
      {sheet === 'invite' && <InviteSheet storeId={storeId} onClose={close} />}
      {typeof sheet === 'object' && (
        <ConfirmSheet
          title={sheet.name[language]}
          warning={t('team.removeWarning')}
          action={t('team.remove')}
          onConfirm={() => request(removeStaff, { storeId, staffId: sheet.staffId })}
          onClose={close}
        />
      )}
    </>
  );
}
