import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { PicturePicker } from '@krapao/media/web';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { ACCOUNT_PICTURE, sendAccountPicture, type PayoutAccountView } from '../../contract';
import { useT } from '../texts';

/** Asks for the picture by which finance checks whose the account is. */
export function HolderPicture({ accountId, hasPicture }: PayoutAccountView): ReactNode {
  const t = useT();
  const send = useAction(sendAccountPicture);
  return (
    <Panel display="grid" gap={3}>
      <Box as="h2" textStyle="strong">
        {t(hasPicture ? 'account.pictureSent' : 'account.pictureNeeded')}
      </Box>
      <Box color="muted">{t(hasPicture ? 'account.pictureReplace' : 'account.pictureHint')}</Box>
      <PicturePicker
        purpose={ACCOUNT_PICTURE}
        camera="environment"
        onUploaded={({ id: pictureId }) => send.mutateAsync({ accountId, pictureId })}
      />
    </Panel>
  );
}
