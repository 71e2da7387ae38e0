import { Box, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Badge, ButtonLink, QrCode, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { OwnCoupon } from '../../contract/coupons';
import { useT } from '../texts';
import { useCouponWords } from './use-coupon-words';

export function CouponSheet({
  coupon,
  onClose,
}: {
  coupon: OwnCoupon;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { gives, terms } = useCouponWords()(coupon);
  const { code, kind, place, state } = coupon;
  const isItem = kind === 'item';
  return (
    <Sheet title={coupon.name[language]} onClose={onClose}>
      <Stack gap={3} align="center" textAlign="center">
        {state === 'usable' ? (
          isItem && <QrCode value={code} label={t('coupons.qr')} width={200} />
        ) : (
          <Badge tone="warning">{t(`coupons.states.${state}`)}</Badge>
        )}
        <Box textStyle="title" letterSpacing="wider" userSelect="all">
          {code}
        </Box>
        <p>{gives}</p>
        <Box textStyle="small" color="muted">
          <p>{terms}</p>
          {!isItem && <p>{t('coupons.offeredAtPayment')}</p>}
        </Box>
        {state === 'usable' && !isItem && (
          <ButtonLink w="full" to={place === 'stores' ? '/scan_qr' : '/products'} replace>
            {t(place === 'stores' ? 'coupons.toScan' : 'coupons.toShop')}
          </ButtonLink>
        )}
      </Stack>
    </Sheet>
  );
}
