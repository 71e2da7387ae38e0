import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate } from '@krapao/thai';
import {
  Button,
  ButtonLink,
  Checkbox,
  ListRow,
  Loaded,
  Notice,
  Panel,
  Screen,
  showError,
} from '@krapao/ui';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { getCredit, type Credit } from '../../contract/credit';
import { claimTrial, setProRenewal } from '../../contract/pro';
import { useProRoute, useReview } from '../links';
import { useT } from '../texts';
import { Comparison } from './comparison';

function Offers({ until, buyFrom, trialOpen, trialWaits, priceSatang }: Credit['pro']): ReactNode {
  const t = useT();
  const language = useLanguage();
  const review = useReview();
  const trial = useAction(claimTrial);
  const canTry = trialOpen && !until && !trialWaits;
  if (buyFrom)
    return (
      <Notice tone="brand">{t('pro.buyFrom', { date: formatDate(buyFrom, language) })}</Notice>
    );
  return (
    <>
      {trialOpen && !until && trialWaits && (
        <ButtonLink to="/kyc" variant="plain">
          {t('pro.verifyForTrial')}
        </ButtonLink>
      )}
      {canTry && (
        <Button
          disabled={trial.isPending || trial.isSuccess}
          onClick={() => trial.mutateAsync({}).catch(showError)}
        >
          {t('pro.try')}
        </Button>
      )}
      <Button variant={canTry ? 'secondary' : 'primary'} onClick={() => review({ priceSatang })}>
        {t('pro.buy', { price: formatBaht(priceSatang) })}
      </Button>
    </>
  );
}

function Renewal({ autoRenew, priceSatang }: Credit['pro']): ReactNode {
  const t = useT();
  const renewal = useAction(setProRenewal);
  return (
    <Panel py={2}>
      <Checkbox
        label={t('pro.autoRenew', { price: formatBaht(priceSatang) })}
        checked={renewal.isError ? autoRenew : (renewal.variables?.autoRenew ?? autoRenew)}
        onChange={({ target }) =>
          renewal.mutateAsync({ autoRenew: target.checked, priceSatang }).catch(showError)
        }
      />
    </Panel>
  );
}

export function UpgradeScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = useCall(getCredit, {});
  const codeRoute = useProRoute('code');
  return (
    <Screen
      title={t('pro.title')}
      back="/add_credit"
      footer={query.data && <Offers {...query.data.pro} />}
    >
      <Loaded query={query}>
        {(credit) => (
          <>
            <Notice tone="success">
              {credit.pro.until && t('pro.until', { date: formatDate(credit.pro.until, language) })}
            </Notice>
            <Comparison {...credit} />
            {credit.pro.until && <Renewal {...credit.pro} />}
            <Panel py={0}>
              <ListRow to={codeRoute} icon={Ticket} title={t('code.title')} />
            </Panel>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
