import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { claimRecycledNumber } from '../../contract';
import { useT } from '../texts';

/** Carriers hand numbers out again, and the account of the last holder must not keep the new one out. */
export function RecycledNumber({ mobileProof }: { mobileProof: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const claim = useAction(claimRecycledNumber);
  const refusal = useErrorText(claim.error);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="plain" onClick={() => setOpen(true)}>
        {t('recycled.open')}
      </Button>
      {open && (
        <Sheet title={t('recycled.title')} onClose={() => setOpen(false)}>
          {claim.data ? (
            <Notice tone="success">
              {t('recycled.asked', { when: formatDateTime(new Date(claim.data.freeAt), language) })}
            </Notice>
          ) : (
            <Stack gap={4}>
              <p>{t('recycled.text')}</p>
              <Notice tone="danger">{refusal}</Notice>
              <Button disabled={claim.isPending} onClick={() => claim.mutate({ mobileProof })}>
                {t('recycled.submit')}
              </Button>
            </Stack>
          )}
        </Sheet>
      )}
    </>
  );
}
