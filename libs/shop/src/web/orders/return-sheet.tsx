import { Box } from '@chakra-ui/react';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, Sheet, Spread, TextAreaField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestReturn, worthOfReturn, type OrderView } from '../../contract/orders';
import { Stepper } from '../parts/stepper';
import { useT } from '../texts';

export function ReturnSheet({ order, onClose }: { order: OrderView; onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();

  const [counts, setCounts] = useState<Record<number, number>>({});

  const lines = order.lines.filter(({ quantity, returned }) => returned < quantity);
  const items = lines
    .map(({ variantId }) => ({ variantId, quantity: counts[variantId] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  const form = useCallForm(requestReturn, {
    defaultValues: { reason: '' },
    keeps: ['reason'],
    toInput: ({ reason }) => ({ id: order.id, items, reason }),
    onSuccess: onClose,
  });

  return (
    <Sheet title={t('return.ask')} onClose={onClose}>
      <Form form={form} gap={3}>
        {lines.map(({ variantId, name, quantity, returned }) => (
          <Spread key={variantId} alignItems="center">
            {name[language]}
            <Stepper
              name={name[language]}
              value={counts[variantId] ?? 0}
              min={0}
              max={quantity - returned}
              onChange={(count) => setCounts({ ...counts, [variantId]: count })}
            />
          </Spread>
        ))}
        <TextAreaField
          label={t('return.reason')}
          maxLength={500}
          rows={2}
          {...form.field('reason')}
        />
        <Box textStyle="small" color="muted">
          {items.length > 0
            ? t('return.worth', { amount: formatBaht(worthOfReturn(order, items)) })
            : t('return.choose')}
        </Box>
        <FormFailure form={form} />
        <Button type="submit" disabled={items.length === 0 || form.isSending}>
          {t('return.send')}
        </Button>
      </Form>
    </Sheet>
  );
}
