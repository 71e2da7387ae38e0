import { chakra } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { getJob, type ShownFile } from '../../../contract';

/** A link to a private file lasts minutes, and a conversation stays open longer. */
export async function freshFile(jobId: string, fileId: string): Promise<ShownFile | undefined> {
  const { files, results } = await request(getJob, { jobId }, { background: true });
  return [...files, ...results].find(({ id }) => id === fileId);
}

type TurnPictureProps = {
  jobId: string;
  picture: Picture;
  variant: 'thumbnail' | 'full';
  alt: string;
} & ComponentProps<typeof chakra.img>;

export function TurnPicture({ jobId, picture, variant, ...img }: TurnPictureProps): ReactNode {
  const fileUrl = useFileUrl();
  // Each reading of the thread signs a new link, which would fetch the picture again.
  const [first] = useState(picture[variant]);
  const [renewed, setRenewed] = useState<string>();
  const renew = (): Promise<void> =>
    freshFile(jobId, picture.id).then(
      (file) => setRenewed(file?.picture?.[variant] ?? first),
      () => undefined,
    );
  return (
    <chakra.img
      src={fileUrl(renewed ?? first)}
      bg="primarySoft"
      rounded="control"
      onError={() => renewed ?? renew()}
      {...img}
    />
  );
}
