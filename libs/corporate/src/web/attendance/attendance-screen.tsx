import { useCall } from '@krapao/api-client';
import { Chips, Loaded, Screen, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getShift } from '../../contract/attendance';
import { getStanding, type Membership } from '../../contract/joining';
import { NotJoined } from '../not-joined';
import { useT } from '../texts';
import { History } from './history';
import { ShiftPanel } from './shift-panel';

const SCOPES = ['mine', 'team'] as const;

function Attendance({ name, supervises, corpRole }: Membership): ReactNode {
  const t = useT();
  const hasTeam = supervises || corpRole === 'admin';
  const [of = 'mine', setScope] = useFilter('of', hasTeam ? SCOPES : []);
  return (
    <>
      <Loaded query={useCall(getShift, {})}>
        {(shift) => <ShiftPanel name={name} {...shift} />}
      </Loaded>
      {hasTeam && (
        <Chips
          label={t('check.whose')}
          options={SCOPES.map((value) => ({ value, label: t(`check.${value}`) }))}
          value={of}
          onChange={setScope}
        />
      )}
      <History of={of} />
    </>
  );
}

export function AttendanceScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('check.title')}>
      <Loaded query={useCall(getStanding, {})}>
        {({ membership }) => (membership ? <Attendance {...membership} /> : <NotJoined />)}
      </Loaded>
    </Screen>
  );
}
