import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ListedTool, Preset } from '../../contract';
import { useLink } from '../links';
import { useT } from '../texts';
import { type CardLayout, ShowCard } from './show-card';
import { useRatesText } from './use-rates-text';

interface ToolCardProps {
  tool: ListedTool;
  preset?: Preset;
  layout: CardLayout;
  /** It leaves out what the tool is best at. */
  isBrief?: boolean;
  /** A stored picture, which the tool then opens with. */
  pictureId?: string;
}

/** What the tool does, then its model, and then its price. */
export function ToolCard({ tool, preset, layout, isBrief, pictureId }: ToolCardProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  const ratesText = useRatesText();
  const { name, about } = preset ?? tool;
  const query: Record<string, string> | undefined = pictureId
    ? { picture: pictureId }
    : preset && { preset: preset.id };
  return (
    <ShowCard
      to={link(tool.path, query)}
      layout={layout}
      tool={tool}
      preset={preset}
      title={name[language]}
    >
      {!isBrief && <Box textStyle="tiny">{about[language]}</Box>}
      {tool.model && (
        <Box textStyle="tiny" color="muted">
          {tool.model}
        </Box>
      )}
      <Box mt="auto" pt={0.5} textStyle="tiny" color="primary">
        {tool.barred ? <Badge tone="warning">{t(`barred.${tool.barred}`)}</Badge> : ratesText(tool)}
      </Box>
    </ShowCard>
  );
}
