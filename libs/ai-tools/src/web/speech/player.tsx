import { chakra } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { openExternal } from '@krapao/line';
import { useFileUrl } from '@krapao/media/web';
import { Button, showError } from '@krapao/ui';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getJob, type ShownFile } from '../../contract';
import { useT } from '../texts';

interface PlayerProps {
  jobId: string;
  file: ShownFile;
  autoPlay?: boolean;
}

export function Player({ jobId, file, autoPlay }: PlayerProps): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  // Each reading of the thread signs a new link, which would restart the sound.
  const [first] = useState(fileUrl(file.document?.path ?? ''));
  const [renewed, setRenewed] = useState<string>();

  async function freshUrl(): Promise<string> {
    const [fresh] = (await request(getJob, { jobId })).results;
    return new URL(fileUrl(fresh?.document?.path ?? ''), location.origin).href;
  }
  return (
    <>
      <chakra.audio
        controls
        preload="auto"
        autoPlay={autoPlay}
        w="full"
        aria-label={t('speech.player')}
        src={renewed ?? first}
        onError={() => renewed ?? freshUrl().then(setRenewed, showError)}
      />
      <Button variant="secondary" onClick={() => freshUrl().then(openExternal, showError)}>
        <Download size={20} aria-hidden />
        {t('speech.save')}
      </Button>
    </>
  );
}
