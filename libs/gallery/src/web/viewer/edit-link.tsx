import { useAppConfig } from '@krapao/frame';
import { ButtonLink } from '@krapao/ui';
import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Item } from '../../contract/items';
import { useT } from '../texts';

/** Leads to the AI tools that fit this photo, where they are running. */
export function EditLink({ item }: { item: Item }): ReactNode {
  const t = useT();
  const hasTools = useAppConfig().modules.includes('ai-tools');
  const isVideo = item.thumbnail === null;
  if (!hasTools || isVideo) return null;
  return (
    <ButtonLink
      to={`/ai/picture?id=${item.id}`}
      variant="accent"
      position="absolute"
      right={3}
      bottom="calc(100% + {spacing.3})"
      minH="tap"
      rounded="full"
      shadow="raised"
    >
      <WandSparkles size={20} aria-hidden />
      {t('viewer.edit')}
    </ButtonLink>
  );
}
