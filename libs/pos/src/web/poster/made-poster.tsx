import { chakra } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { share } from '@krapao/line';
import { HoldToSave, useFileUrl } from '@krapao/media/web';
import { Button, Screen, showError, useSharing } from '@krapao/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { keepPoster, type MadePoster } from '../../contract/offer-posters';
import { useT } from './texts';

export function MadePosterScreen({
  poster,
  onEdit,
}: {
  poster: MadePoster;
  onEdit(): void;
}): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const tell = useSharing();
  const keeping = useAction(keepPoster);
  const { picture, message } = poster;
  const keepIt = (): Promise<unknown> =>
    keeping.mutateAsync({ posterId: picture.id }).catch(showError);

  // It takes the place of a form that was scrolled to its end.
  useEffect(() => void scrollTo(0, 0), []);

  // Together, since a browser lets us copy only straight after a tap. Unkept, friends would lose it in a day.
  const send = (): Promise<unknown> =>
    Promise.all([
      tell(share([{ type: 'image', ...message }], message.originalContentUrl)),
      keepIt(),
    ]);

  return (
    <Screen
      title={t('title')}
      onBack={onEdit}
      footer={
        <Button onClick={send}>
          <Send size={20} aria-hidden />
          {t('share')}
        </Button>
      }
    >
      <HoldToSave>
        <chakra.img
          src={fileUrl(picture.full)}
          alt={t('poster')}
          w="full"
          aspectRatio={picture.width / picture.height}
          rounded="control"
          shadow="panel"
        />
      </HoldToSave>
      <Button variant="secondary" disabled={keeping.isSuccess} onClick={keepIt}>
        {t(keeping.isSuccess ? 'kept' : 'keep')}
      </Button>
      <Button variant="plain" onClick={onEdit}>
        {t('edit')}
      </Button>
    </Screen>
  );
}
