import { Grid } from '@chakra-ui/react';
import type { AppLink } from '@krapao/protocol';
import { ButtonLink, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Category, ListedTool } from '../../contract';
import { usePictureT } from '../pictures/texts';
import { useT } from '../texts';
import { ToolCard } from './tool-card';

/** Video has no hub of its own. */
export const hubOf = (category: Category, tools: ListedTool[]): AppLink =>
  category === 'create_image' || category === 'edit_image' || category === 'upscale_image'
    ? `/ai/extra_package/${category}`
    : (tools[0]?.path ?? '/ai/pro/image');

/** A category's tools in one line, which scrolls sideways. */
export function ToolShelf({
  category,
  tools,
}: {
  category: Category;
  tools: ListedTool[];
}): ReactNode {
  const name = useT()(`categories.${category}`);
  const t = usePictureT();
  const seeAll = (
    <ButtonLink
      to={hubOf(category, tools)}
      variant="plain"
      minH="tap"
      px={1}
      textStyle="small"
      aria-label={t('seeAllOf', { name })}
    >
      {t('seeAll')}
    </ButtonLink>
  );
  return (
    <Section title={name} action={seeAll}>
      <Grid
        autoFlow="column"
        autoColumns="clamp(12rem, 18ch, 85%)"
        gap={3}
        mx={-4}
        px={4}
        pb={1}
        overflowX="auto"
        scrollSnapType="x proximity"
        scrollPaddingInline={4}
        scrollbarWidth="thin"
      >
        {tools.map((tool) => (
          <ToolCard key={tool.id} tool={tool} layout="tile" isBrief />
        ))}
      </Grid>
    </Section>
  );
}
