import { Box, Flex, Grid } from '@chakra-ui/react';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, IconDisc, Notice, Panel, TextField } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { TicketPercent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CouponSaving } from '../contract/coupons';
import { useT } from './texts';

interface CouponPickerProps {
  coupon?: CouponSaving | null;
  offer?: CouponSaving | null;
  /** Why a coupon that was chosen earlier no longer applies. */
  refusal?: unknown;
  /** Rejects with the reason where the code cannot be used. */
  onApply(code: string): Promise<unknown>;
  onRemove(): void;
}

function Saving({
  coupon,
  note,
  children,
}: {
  coupon: CouponSaving;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Flex align="center" gap={3} py={1}>
      <IconDisc icon={TicketPercent} tone="success" />
      <Box flex="1" minW={0} overflowWrap="anywhere">
        {coupon.name[useLanguage()]}
        <Box textStyle="small" color="success">
          {note}
        </Box>
      </Box>
      {children}
    </Flex>
  );
}

/** The coupon in use, the best one on offer, and a field for any other. */
export function CouponPicker({
  coupon,
  offer,
  refusal,
  onApply,
  onRemove,
}: CouponPickerProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState<string>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: onApply,
    onSuccess: () => setTyped(undefined),
  });
  const problem = useErrorText(error ?? refusal);
  return (
    <Panel py={2}>
      {coupon && (
        <Saving
          coupon={coupon}
          note={t('coupon.saves', { amount: formatBaht(coupon.savingSatang) })}
        >
          <Button variant="plain" px={2} onClick={onRemove}>
            {t('coupon.remove')}
          </Button>
        </Saving>
      )}
      {offer && (
        <Saving
          coupon={offer}
          note={t('coupon.wouldSave', { amount: formatBaht(offer.savingSatang) })}
        >
          <Button
            variant="secondary"
            px={3}
            disabled={isPending}
            onClick={() => mutate(offer.code)}
          >
            {t('coupon.use')}
          </Button>
        </Saving>
      )}
      {typed === undefined ? (
        <Button variant="plain" w="full" onClick={() => setTyped('')}>
          {t('coupon.have')}
        </Button>
      ) : (
        <Grid
          as="form"
          templateColumns="1fr auto"
          gap={2}
          py={2}
          alignItems="end"
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim()) mutate(typed);
          }}
        >
          <TextField
            label={t('coupon.code')}
            autoCapitalize="characters"
            autoComplete="off"
            maxLength={64}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="secondary" px={3} disabled={isPending}>
            {t('coupon.apply')}
          </Button>
        </Grid>
      )}
      <Notice tone="danger">{problem}</Notice>
    </Panel>
  );
}
