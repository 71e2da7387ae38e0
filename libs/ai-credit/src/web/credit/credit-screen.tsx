import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, formatHundredths } from '@krapao/thai';
import { Button, Columns, ListRow, Loaded, Panel, Screen, Section } from '@krapao/ui';
import { Coins, Crown, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getCredit, PACKS, priceOf, type Credit } from '../../contract/credit';
import { useProRoute, useReview } from '../links';
import { useT } from '../texts';
import { GiveUp } from './give-up';
import { History } from './history';

function Balance({
  availableHundredths,
  corporateHundredths,
  proHundredths,
  heldHundredths,
  pro,
}: Credit): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Panel bgImage="brand" color="surface">
      <Box textStyle="small">{t('balance')}</Box>
      <Box textStyle="amount">{formatHundredths(availableHundredths + corporateHundredths)}</Box>
      <Box textStyle="small">
        {corporateHundredths > 0 && (
          <p>
            {t('withCorporate', {
              corporate: formatHundredths(corporateHundredths),
              own: formatHundredths(availableHundredths),
            })}
          </p>
        )}
        {pro.until && proHundredths > 0 && (
          <p>
            {t('expiring', {
              amount: formatHundredths(proHundredths),
              date: formatDate(pro.until, language),
            })}
          </p>
        )}
        {heldHundredths > 0 && <p>{t('held', { amount: formatHundredths(heldHundredths) })}</p>}
      </Box>
    </Panel>
  );
}

function Packs({ satangPerCredit }: Credit): ReactNode {
  const t = useT();
  const review = useReview();
  return (
    <Section title={t('packs')}>
      <Columns count={3} gap={2}>
        {PACKS.map((creditHundredths) => {
          const priceSatang = priceOf(creditHundredths, satangPerCredit);
          return (
            <Button
              key={creditHundredths}
              variant="secondary"
              flexDirection="column"
              gap={0}
              px={1}
              py={2}
              onClick={() => review({ creditHundredths, priceSatang })}
            >
              <Box as="span" textStyle="small" fontWeight={600}>
                {t('credits', { amount: (creditHundredths / 100).toLocaleString('en') })}
              </Box>
              <Box as="span" textStyle="small" fontWeight={400}>
                {formatBaht(priceSatang)}
              </Box>
            </Button>
          );
        })}
      </Columns>
    </Section>
  );
}

export function CreditScreen(): ReactNode {
  const t = useT();
  const isClosing = useSearchParams()[0].has('closing');
  const upgrade = useProRoute('upgrade');
  return (
    <Screen title={t('title')} back="/ai">
      <Loaded query={useCall(getCredit, {})}>
        {(credit) => (
          <>
            <Balance {...credit} />
            {isClosing ? <GiveUp {...credit} /> : <Packs {...credit} />}
            <Panel py={0}>
              {credit.welcome.state === 'open' && (
                <ListRow
                  to="/ai/setting/bonus_ai_credit"
                  icon={Gift}
                  tone="warning"
                  title={t('welcome.title')}
                />
              )}
              <ListRow to="/ai/convert_point" icon={Coins} title={t('convert.title')} />
              <ListRow to={upgrade} icon={Crown} title={t('pro.title')} />
            </Panel>
            <History />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
