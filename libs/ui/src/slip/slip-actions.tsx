import { Box, chakra, Grid } from '@chakra-ui/react';
import { canSendToChat, canShare, sendToChat, share } from '@krapao/line';
import { ImageDown, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { showToast } from '../feedback/toast-store';
import { Sheet } from '../overlays/sheet';
import { useT } from '../texts';
import { drawSlip } from './draw-slip';
import type { SlipContent } from './slip';

function textOf({ title, amount, time, rows, checkUrl }: SlipContent): string {
  const details = rows.map(
    ({ label, value, extra = '' }) => value && `${label}: ${value} ${extra}`.trim(),
  );
  return [`${title} ${amount}`, time, ...details, checkUrl].filter(Boolean).join('\n');
}

async function send(text: string): ReturnType<typeof share> {
  if (canShare() || !(await canSendToChat())) return share([{ type: 'text', text }], text);
  await sendToChat([{ type: 'text', text }]);
  return 'sent';
}

export function SlipActions({ slip }: { slip: SlipContent }): ReactNode {
  const t = useT();
  const [picture, setPicture] = useState<string>();

  async function onSend(): Promise<void> {
    const outcome = await send(textOf(slip)).catch(() => 'failed' as const);
    if (outcome === 'failed') showToast('error', t('slip.shareFailed'));
    else if (outcome !== 'cancelled') showToast('success', t(`slip.${outcome}`));
  }

  return (
    <Grid templateColumns="1fr 1fr" gap={2}>
      <Button
        variant="secondary"
        px={2}
        onClick={() => setPicture(drawSlip(slip, t('slip.check')))}
      >
        <ImageDown size={20} aria-hidden />
        {t('slip.save')}
      </Button>
      <Button variant="secondary" px={2} onClick={onSend}>
        <Send size={20} aria-hidden />
        {t('slip.share')}
      </Button>
      {/* LINE's browser ignores the download attribute, but saves a picture that is held. */}
      {picture && (
        <Sheet title={t('slip.save')} onClose={() => setPicture(undefined)}>
          <Box mb={3} color="muted">
            {t('slip.hold')}
          </Box>
          <chakra.img
            src={picture}
            alt={t('slip.picture')}
            mx="auto"
            maxH="68dvh"
            rounded="control"
            shadow="raised"
          />
        </Sheet>
      )}
    </Grid>
  );
}
