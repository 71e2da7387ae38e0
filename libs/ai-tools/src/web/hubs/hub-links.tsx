import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import type { AppLink } from '@krapao/protocol';
import { ListRow, Loaded, Panel } from '@krapao/ui';
import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Category, type ListedTool, listTools } from '../../contract';
import { usePictureT } from '../pictures/texts';
import { useT } from '../texts';
import { ShowCard } from './show-card';

export interface HubLink {
  to: AppLink;
  title: string;
  /** Its tools are counted, and the first of them is shown at work. */
  categories: readonly Category[];
}

/** Rows that lead to further hubs. */
export function HubLinks({ links }: { links: HubLink[] }): ReactNode {
  const t = useT();
  function rowOf({ categories, ...link }: HubLink, tools: ListedTool[]): ReactNode {
    const own = categories.flatMap((category) =>
      tools.filter((tool) => tool.category === category),
    );
    return (
      own[0] && (
        <ShowCard key={link.to} {...link} layout="row" tool={own[0]}>
          <Box textStyle="small" color="muted">
            {t('hubs.count', { count: own.length })}
          </Box>
        </ShowCard>
      )
    );
  }
  return (
    <Loaded query={useCall(listTools, {})}>
      {(tools) => (
        <Panel px={3} py={0}>
          {links.map((link) => rowOf(link, tools))}
        </Panel>
      )}
    </Loaded>
  );
}

/** For a member who has a photo in mind, and no tool yet. */
export function StartFromPhoto(): ReactNode {
  const t = usePictureT();
  return (
    <Panel py={0}>
      <ListRow
        icon={WandSparkles}
        title={t('start.title')}
        subtitle={t('start.text')}
        to="/ai/picture"
      />
    </Panel>
  );
}

/** Editing comes first: most members begin with a photo of their own. */
export const PICTURE_CATEGORIES = ['edit_image', 'create_image', 'upscale_image', 'video'] as const;
