import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { EmptyState, Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { findPictureTool, fitOf, GOALS, type ListedTool, listTools } from '../../../contract';
import { GoalSections } from '../../hubs/goal-sections';
import { usePictureT } from '../texts';

const MISFITS = ['too_small', 'large_enough'] as const;

const likelihoodOf = ({ goal }: ListedTool): number => GOALS.findIndex((one) => one === goal);

/** The tools that can do something with this picture, and why others are missing. */
export function FittingTools({ picture }: { picture: Picture }): ReactNode {
  const t = usePictureT();

  function draw(listed: ListedTool[]): ReactNode {
    const judged = listed.flatMap((tool) => {
      const declared = findPictureTool(tool.id);
      return declared && !tool.barred ? { tool, fit: fitOf(declared, picture) } : [];
    });
    const fitting = judged.flatMap(({ tool, fit }) => (fit === 'fits' ? tool : []));
    if (fitting.length === 0) return <EmptyState drawing="sparkles" title={t('studio.none')} />;
    return (
      <>
        <GoalSections
          tools={fitting.sort((a, b) => likelihoodOf(a) - likelihoodOf(b))}
          pictureId={picture.id}
        />
        {MISFITS.filter((why) => judged.some(({ fit }) => fit === why)).map((why) => (
          <Box key={why} px={1} textStyle="small" color="muted">
            {t(`studio.${why}`)}
          </Box>
        ))}
      </>
    );
  }

  return <Loaded query={useCall(listTools, {})}>{draw}</Loaded>;
}
