import { Box, chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Badge, ButtonLink, EmptyState, IconDisc, Link, Loaded, Panel, Section } from '@krapao/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { listTools, type Category, type ListedTool, type Preset } from '../../contract';
import { iconOf } from '../icons';
import { useLink } from '../links';
import { useT } from '../texts';
import { useRatesText } from './use-rates-text';

const Row = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: 3,
    py: 3,
    borderColor: 'line',
    '&:not(:last-child)': { borderBottomWidth: '1px' },
  },
});

function ToolRow({ tool, preset }: { tool: ListedTool; preset?: Preset }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  const ratesText = useRatesText();
  const { name, about } = preset ?? tool;
  return (
    <Row to={link(tool.path, preset && { preset: preset.id })}>
      <IconDisc icon={iconOf(tool)} />
      <Box flex="1" minW={0}>
        <Box textStyle="strong">{name[language]}</Box>
        <Box textStyle="small" color="muted">
          {about[language]}
        </Box>
        {tool.barred ? (
          <Badge tone="warning">{t(`barred.${tool.barred}`)}</Badge>
        ) : (
          <Box textStyle="tiny" color="primary">
            {ratesText(tool)}
          </Box>
        )}
      </Box>
      <ChevronRight size={20} opacity={0.5} aria-hidden />
    </Row>
  );
}

export interface ToolListProps {
  categories: readonly Category[];
  presets?: readonly Preset[];
}

/** The tools of these categories, each with its rates, and then the presets. */
export function ToolList({ categories, presets = [] }: ToolListProps): ReactNode {
  const t = useT();
  function draw(tools: ListedTool[]): ReactNode {
    const groups = [
      ...categories.map((category) => ({
        title: t(`categories.${category}`),
        rows: tools
          .filter((tool) => tool.category === category)
          .map((tool) => <ToolRow key={tool.id} tool={tool} />),
      })),
      {
        title: t('hubs.presets'),
        rows: presets.flatMap((preset) =>
          tools
            .filter(({ id }) => id === preset.tool)
            .map((tool) => <ToolRow key={preset.id} tool={tool} preset={preset} />),
        ),
      },
    ].filter(({ rows }) => rows.length > 0);
    if (groups.length === 0) {
      return (
        <EmptyState drawing="empty" title={t('hubs.empty')} text={t('hubs.emptyText')}>
          <ButtonLink to="/ai" variant="secondary">
            {t('hubs.all')}
          </ButtonLink>
        </EmptyState>
      );
    }
    // A lone heading would repeat the screen's title.
    if (groups.length === 1) return <Panel py={0}>{groups[0]?.rows}</Panel>;
    return groups.map(({ title, rows }) => (
      <Section key={title} title={title}>
        <Panel py={0}>{rows}</Panel>
      </Section>
    ));
  }
  return <Loaded query={useCall(listTools, {})}>{draw}</Loaded>;
}
