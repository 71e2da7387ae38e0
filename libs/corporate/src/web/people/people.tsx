import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { formatHundredths } from '@krapao/thai';
import { ListRow, Loaded, Panel, Sheet } from '@krapao/ui';
import { FileUp, Gauge, Link2, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Kind } from '../../contract/fields';
import { getRoster, PEOPLE_IMPORT, type Person } from '../../contract/people';
import { useT } from '../texts';
import { CodeSheet } from './code-sheet';
import { DefaultCapSheet } from './default-cap-sheet';
import { InviteSheet } from './invite-sheet';
import { PeopleList } from './people-list';
import { PersonSheet } from './person-sheet';

export function People({ kind, name }: { kind: Kind; name: string }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'code' | 'invite' | 'import' | 'cap' | Person>();
  const onClose = (): void => setOpen(undefined);
  return (
    <Loaded query={useCall(getRoster, {})}>
      {(roster) => {
        const { code, defaultCapHundredths: defaultCap } = roster;
        return (
          <>
            <Panel py={1}>
              <ListRow icon={Link2} title={t('invite.byCode')} onClick={() => setOpen('code')} />
              <ListRow
                icon={UserRoundPlus}
                title={t('invite.byMobile')}
                onClick={() => setOpen('invite')}
              />
              <ListRow icon={FileUp} title={t('import.title')} onClick={() => setOpen('import')} />
              <ListRow
                icon={Gauge}
                tone={defaultCap === 0 ? 'warning' : 'brand'}
                title={t('cap.default')}
                subtitle={t('cap.each', { cap: formatHundredths(defaultCap) })}
                onClick={() => setOpen('cap')}
              />
            </Panel>
            <PeopleList roster={roster} onOpen={setOpen} />
            {open === 'code' && <CodeSheet kind={kind} name={name} code={code} onClose={onClose} />}
            {open === 'invite' && <InviteSheet defaultCap={defaultCap} onClose={onClose} />}
            {open === 'cap' && <DefaultCapSheet defaultCap={defaultCap} onClose={onClose} />}
            {open === 'import' && (
              <Sheet title={t('import.title')} onClose={onClose}>
                <Box textStyle="small" color="muted" mb={3}>
                  {t('import.text')}
                </Box>
                <ImportForm of={PEOPLE_IMPORT} />
              </Sheet>
            )}
            {typeof open === 'object' && (
              <PersonSheet person={open} kind={kind} roster={roster} onClose={onClose} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
