import { Box, chakra } from '@chakra-ui/react';
import { useBrand, useLanguage } from '@krapao/i18n';
import { canSendToChat, canShare, sendToChat } from '@krapao/line';
import { ImageDown, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../controls/button';
import { Columns } from '../layout/columns';
import { Sheet } from '../overlays/sheet';
import { shareText, useSharing } from '../sharing/use-sharing';
import { useT } from '../texts';
import { drawSlip } from './draw-slip';
import type { SlipContent } from './slip';

function textOf({ title, amount, time, rows, checkUrl }: SlipContent): string {
  const details = rows.map(
    ({ label, value, extra = '' }) => value && `${label}: ${value} ${extra}`.trim(),
  );
  return [`${title} ${amount}`, time, ...details, checkUrl].filter(Boolean).join('\n');
}

async function send(text: string): ReturnType<typeof shareText> {
  if (canShare() || !(await canSendToChat())) return shareText(text);
  await sendToChat([{ type: 'text', text }]);
  return 'sent';
}

export function SlipActions({ slip }: { slip: SlipContent }): ReactNode {
  const t = useT();
  const [picture, setPicture] = useState<string>();
  const { name, colors, logo } = useBrand();
  const heading = { programme: name[useLanguage()], colors, logoPath: logo };
  const tell = useSharing({
    sent: t('slip.sent'),
    copied: t('slip.copied'),
    failed: t('slip.shareFailed'),
  });

  return (
    <Columns count={2} gap={2}>
      <Button
        variant="secondary"
        px={2}
        onClick={() => void drawSlip(slip, t('slip.check'), heading).then(setPicture)}
      >
        <ImageDown size={20} aria-hidden />
        {t('slip.save')}
      </Button>
      <Button variant="secondary" px={2} onClick={() => tell(send(textOf(slip)))}>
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
    </Columns>
  );
}
