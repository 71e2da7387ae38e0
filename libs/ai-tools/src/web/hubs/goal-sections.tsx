import { Columns, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ListedTool } from '../../contract';
import { usePictureT } from '../pictures/texts';
import { ToolCard } from './tool-card';

interface GoalSectionsProps {
  /** Their goals are shown in the order that they first come in. */
  tools: ListedTool[];
  /** The picture that they are offered for. It leads the screen, so no card is made larger. */
  pictureId?: string;
}

/** Picture tools two abreast, under what a member would use them for. */
export function GoalSections({ tools, pictureId }: GoalSectionsProps): ReactNode {
  const t = usePictureT();
  const goals = [...new Set(tools.flatMap(({ goal }) => goal ?? []))];
  return goals.map((goal) => {
    const own = tools.filter((tool) => tool.goal === goal);
    // An odd one out would leave a hole, so the first takes a whole line.
    const hasLead = !pictureId && own.length % 2 === 1;
    return (
      <Section key={goal} title={t(`goals.${goal}`)}>
        <Columns count={2} gap={3}>
          {own.map((tool, index) => (
            <ToolCard
              key={tool.id}
              tool={tool}
              layout={hasLead && index === 0 ? 'wide' : 'tile'}
              isBrief={Boolean(pictureId)}
              pictureId={pictureId}
            />
          ))}
        </Columns>
      </Section>
    );
  });
}
