import { useAction, useCall } from '@krapao/api-client';
import { formatMobile } from '@krapao/thai';
import { ListRow, Loaded, Panel, Screen, showError, showToast } from '@krapao/ui';
import { LogOut, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSentOtp } from '@krapao/member/web';
import { endOtherSessions, getSecurity } from '../../contract';
import { useT } from '../texts';
import { CoolingOffPanel } from './cooling-off-panel';
import { MobileSheet } from './mobile-sheet';
import { Trail } from './trail';
import { WaitingChanges } from './waiting-changes';

export function SecurityScreen(): ReactNode {
  const t = useT();
  const endOthers = useAction(endOtherSessions);
  const mobileOtp = useSentOtp('account.mobile');
  const [changingMobile, setChangingMobile] = useState(mobileOtp.sent !== undefined);

  function closeMobileSheet(): void {
    mobileOtp.forget();
    setChangingMobile(false);
  }
  const logOutOthers = (): Promise<void> =>
    endOthers.mutateAsync({}).then(() => showToast('success', t('security.ended')), showError);

  return (
    <Screen title={t('security.title')} back="/other_home">
      <WaitingChanges />
      <Loaded query={useCall(getSecurity, {})}>
        {({ coolingOff, mobileNo, otherSessions }) => (
          <>
            {coolingOff && <CoolingOffPanel {...coolingOff} />}
            <Panel py={0}>
              <ListRow
                icon={LogOut}
                title={t('security.endOthers')}
                subtitle={t(otherSessions > 0 ? 'security.others' : 'security.noOthers', {
                  sessions: otherSessions,
                })}
                onClick={logOutOthers}
              />
              {!coolingOff && (
                <ListRow
                  icon={Smartphone}
                  title={t('mobile.title')}
                  subtitle={mobileNo ? formatMobile(mobileNo) : t('mobile.none')}
                  onClick={() => setChangingMobile(true)}
                />
              )}
            </Panel>
            <Trail />
          </>
        )}
      </Loaded>
      {changingMobile && <MobileSheet otp={mobileOtp} onClose={closeMobileSheet} />}
    </Screen>
  );
}
