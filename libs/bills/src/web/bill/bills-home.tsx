import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { cleanTyped } from '@krapao/thai';
import {
  ButtonLink,
  EmptyState,
  ListRow,
  Loaded,
  Panel,
  Screen,
  Section,
  TextField,
} from '@krapao/ui';
import { ScanLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BILLER_GROUPS, type BillerView, listBillers } from '../../contract/billers';
import { GROUP_ICONS } from '../group-icons';
import { RecentOrders } from '../receipt/recent-orders';
import { SavedBills } from '../saved/saved-bills';
import { useT } from '../texts';
import { Unavailable } from '../unavailable';

const SEARCH_FROM = 12;

const folded = (text: string): string => cleanTyped(text).toLowerCase();

function Billers({ billers }: { billers: BillerView[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [search, setSearch] = useState('');
  const found = billers.filter(({ name }) =>
    folded(`${name.th} ${name.en}`).includes(folded(search)),
  );
  return (
    <>
      {billers.length >= SEARCH_FROM && (
        <TextField
          type="search"
          label={t('bills.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.length === 0 && <EmptyState drawing="search" title={t('errors.biller_not_served')} />}
      {BILLER_GROUPS.filter((group) => found.some((biller) => biller.group === group)).map(
        (group) => (
          <Section key={group} title={t(`groups.${group}`)}>
            <Panel py={0}>
              {found
                .filter((biller) => biller.group === group)
                .map(({ billerId, name, barcodeOnly }) => (
                  <ListRow
                    key={billerId}
                    icon={GROUP_ICONS[group]}
                    title={name[language]}
                    subtitle={barcodeOnly ? t('bills.byBarcode') : undefined}
                    to={barcodeOnly ? '/bills?step=scan' : `/bills?biller=${billerId}`}
                  />
                ))}
            </Panel>
          </Section>
        ),
      )}
    </>
  );
}

export function BillsHome(): ReactNode {
  const t = useT();
  const query = useCall(listBillers, {});
  const scan = query.data?.isAvailable && (
    <ButtonLink to="/bills?step=scan">
      <ScanLine size={20} aria-hidden />
      {t('bills.scan')}
    </ButtonLink>
  );
  return (
    <Screen title={t('bills.title')} footer={scan}>
      <Loaded query={query}>
        {({ isAvailable, billers }) => (
          <>
            {!isAvailable && <Unavailable />}
            <SavedBills />
            {isAvailable && <Billers billers={billers} />}
            <RecentOrders kind="bill" />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
