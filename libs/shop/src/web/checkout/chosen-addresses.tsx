import { Flex } from '@chakra-ui/react';
import { ButtonLink, Checkbox, Loaded, Panel, Section, Skeleton, withLargeText } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { AddressKind, Recipient, Taxpayer } from '../../contract';
import { AddressText } from '../addresses/address-text';
import { useCart } from '../store';
import { useT } from '../texts';
import type { Checkout } from './use-checkout';

function Chosen({ kind, party }: { kind: AddressKind; party?: Recipient | Taxpayer }): ReactNode {
  const t = useT();
  return (
    <Flex align="center" gap={2} py={2} css={withLargeText({ display: 'block' })}>
      {party ? <AddressText of={party} /> : t('address.none')}
      {party && (
        <ButtonLink
          variant="plain"
          flexShrink={0}
          to={`/${kind}_address?pick`}
          aria-label={t(`address.${kind}.change`)}
        >
          {t('address.change')}
        </ButtonLink>
      )}
    </Flex>
  );
}

export function ChosenAddresses({
  checkout: { book, ship, invoice },
}: {
  checkout: Checkout;
}): ReactNode {
  const t = useT();
  const wantsInvoice = useCart((cart) => cart.wantsInvoice);
  return (
    <Loaded query={book} skeleton={<Skeleton h={24} />}>
      {() => (
        <>
          <Section title={t('address.ship.title')}>
            <Panel py={2}>
              <Chosen kind="ship" party={ship} />
            </Panel>
          </Section>
          <Panel py={2}>
            <Checkbox
              label={t('cart.wantsInvoice')}
              checked={wantsInvoice}
              onChange={() => useCart.setState({ wantsInvoice: !wantsInvoice })}
            />
            {wantsInvoice && <Chosen kind="invoice" party={invoice} />}
          </Panel>
        </>
      )}
    </Loaded>
  );
}
