import { useAction, useCall } from '@krapao/api-client';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { useMemberSession } from '@krapao/member/web';
import { Button, Sheet, showError, Skeleton } from '@krapao/ui';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { getProfilePicture, PROFILE_PICTURE, setProfilePicture } from '../../contract/picture';
import { useT } from '../texts';
import { Avatar } from './avatar';

export function ProfilePicture({ name }: { name: string }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const [editing, setEditing] = useState(false);
  const { data } = useCall(getProfilePicture, {});
  const save = useAction(setProfilePicture);
  const close = (): void => setEditing(false);
  const set = (fileId: string | null): Promise<void> => save.mutateAsync({ fileId }).then(close);

  const url = data && (data.picture ? fileUrl(data.picture.thumbnail) : '');
  // Watched, because reading the profile again resets it.
  const inSession = useMemberSession((session) => session.profile_image);
  useEffect(() => {
    if (url !== undefined && url !== inSession) useMemberSession.setState({ profile_image: url });
  }, [url, inSession]);

  return (
    <>
      <Avatar name={name} own={url} />
      <Button variant="plain" textStyle="small" mb={-2} onClick={() => setEditing(true)}>
        {t('profile.changePicture')}
      </Button>
      {editing && (
        <Sheet title={t('profile.picture')} onClose={close}>
          <Suspense fallback={<Skeleton h={12} />}>
            <PicturePicker
              purpose={PROFILE_PICTURE}
              camera="user"
              onUploaded={({ id }) => set(id)}
            />
          </Suspense>
          {url && (
            <Button
              variant="plain"
              color="danger"
              w="full"
              mt={2}
              onClick={() => set(null).catch(showError)}
            >
              {t('profile.removePicture')}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
