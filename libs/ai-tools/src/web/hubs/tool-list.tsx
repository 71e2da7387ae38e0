import { useCall } from '@krapao/api-client';
import { ButtonLink, EmptyState, Loaded, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Category, type ListedTool, listTools, type Preset } from '../../contract';
import { useT } from '../texts';
import { GoalSections } from './goal-sections';
import { ToolCard } from './tool-card';
import { ToolShelf } from './tool-shelf';

export interface ToolListProps {
  categories: readonly Category[];
  presets?: readonly Preset[];
  /** Each category of picture tools is one line, for a hub that lists everything. */
  asShelves?: boolean;
}

/** The tools of these categories, each with its rates, and then the presets. */
export function ToolList({ categories, presets = [], asShelves }: ToolListProps): ReactNode {
  const t = useT();

  function rowsUnder(title: string, rows: ReactNode[]): ReactNode {
    const panel = (
      <Panel key={title} px={3} py={0}>
        {rows}
      </Panel>
    );
    // A lone heading would repeat the screen's title.
    const isAlone = categories.length + Math.sign(presets.length) === 1;
    return (
      rows.length > 0 &&
      (isAlone ? (
        panel
      ) : (
        <Section key={title} title={title}>
          {panel}
        </Section>
      ))
    );
  }

  function sectionOf(category: Category, own: ListedTool[]): ReactNode {
    const makesPictures = own.some(({ goal }) => goal);
    if (makesPictures && !asShelves) return <GoalSections key={category} tools={own} />;
    if (makesPictures && own.length > 1)
      return <ToolShelf key={category} category={category} tools={own} />;
    const rows = own.map((tool) => <ToolCard key={tool.id} tool={tool} layout="row" />);
    return rowsUnder(t(`categories.${category}`), rows);
  }

  function draw(tools: ListedTool[]): ReactNode {
    const presetRows = presets.flatMap((preset) =>
      tools
        .filter(({ id }) => id === preset.tool)
        .map((tool) => <ToolCard key={preset.id} tool={tool} preset={preset} layout="row" />),
    );
    const sections = [
      ...categories.map((category) =>
        sectionOf(
          category,
          tools.filter((tool) => tool.category === category),
        ),
      ),
      rowsUnder(t('hubs.presets'), presetRows),
    ].filter(Boolean);
    if (sections.length > 0) return sections;
    return (
      <EmptyState drawing="sparkles" title={t('hubs.empty')} text={t('hubs.emptyText')}>
        <ButtonLink to="/ai" variant="secondary">
          {t('hubs.all')}
        </ButtonLink>
      </EmptyState>
    );
  }

  return <Loaded query={useCall(listTools, {})}>{draw}</Loaded>;
}
