import { Box } from '@chakra-ui/react';
import { HoldToSave, useFileUrl } from '@krapao/media/web';
import { ButtonLink } from '@krapao/ui';
import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShownJob } from '../../../contract';
import { useChatT } from '../texts';
import { TurnPicture } from './turn-picture';

/** The picture that a turn asked for. */
export function Drawn({ job }: { job: ShownJob }): ReactNode {
  const t = useChatT();
  const fileUrl = useFileUrl();
  const picture = job.results[0]?.picture;
  if (!picture) return <Box color="muted">{t('turn.deleted')}</Box>;
  return (
    <>
      <HoldToSave src={fileUrl(picture.full)}>
        <TurnPicture
          jobId={job.id}
          picture={picture}
          variant="full"
          alt={t('turn.drawn')}
          w="full"
          style={{ aspectRatio: picture.width / picture.height }}
        />
      </HoldToSave>
      <Box textStyle="small" color="muted">
        {t('turn.inGallery')}
      </Box>
      <ButtonLink to={`/ai/picture?id=${picture.id}`} variant="secondary">
        <WandSparkles size={20} aria-hidden />
        {t('turn.workOn')}
      </ButtonLink>
    </>
  );
}
