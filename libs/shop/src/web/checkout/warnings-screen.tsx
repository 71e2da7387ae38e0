import { Box, chakra, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, Checkbox, Loaded, Panel, Screen, Section, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getStorefront } from '../../contract/catalogue';
import { ProductPicture } from '../parts/product-picture';
import { useCart } from '../store';
import { useT } from '../texts';
import { useQuote } from './use-checkout';

const TERMS = ['prices', 'payment', 'delivery', 'cancel', 'returns'] as const;

export function WarningsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const [agreed, setAgreed] = useState(false);
  const quote = useQuote();
  const storefront = useCall(getStorefront, {});
  const flagged = new Map(
    quote.data?.lines.filter(({ warning }) => warning).map((line) => [line.productId, line]),
  );

  function accept(): void {
    useCart.setState({ acceptedWarnings: [...flagged.keys()] });
    void navigate('/checkout', { replace: true });
  }

  const footer = flagged.size > 0 && (
    <>
      <Checkbox label={t('terms.agree')} checked={agreed} onChange={() => setAgreed(!agreed)} />
      <Button disabled={!agreed} onClick={accept}>
        {t('terms.accept')}
      </Button>
    </>
  );
  return (
    <Screen title={t('terms.title')} back="/checkout" footer={footer}>
      {quote.isEnabled && (
        <Loaded query={quote}>
          {() =>
            [...flagged.values()].map(({ productId, pictureId, name, warning }) => (
              <Panel key={productId} bg="secondarySoft">
                <Flex gap={3}>
                  <ProductPicture id={pictureId} size={14} />
                  <Box minW={0}>
                    <Box textStyle="strong">{name[language]}</Box>
                    {warning?.[language]}
                  </Box>
                </Flex>
              </Panel>
            ))
          }
        </Loaded>
      )}
      <Section title={t('terms.heading')}>
        <Loaded query={storefront}>
          {({ standardSatang, freeFromSatang, returnDays: days }) => (
            <Panel as="ul" pl={8} listStyleType="disc">
              {TERMS.map((term) => (
                <chakra.li key={term} py={1}>
                  {t(`terms.${term}`, {
                    fee: formatBaht(standardSatang),
                    free: formatBaht(freeFromSatang),
                    days,
                  })}
                </chakra.li>
              ))}
            </Panel>
          )}
        </Loaded>
      </Section>
    </Screen>
  );
}
