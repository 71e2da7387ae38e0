import type { ToolOptions } from '../shown-job';
import { initialOptions, type PictureTool } from './picture-tool';
import { fitTo, gainOf, obeys, type Size } from './sizes';

/** `large_enough` is a tool that enlarges, and would give back nothing larger. */
export type Fit = 'fits' | 'takes_none' | 'too_small' | 'large_enough';

/** Whether a tool is of use on a picture of this size, as its form would first be filled in. */
export function fitOf(tool: PictureTool, { width, height }: Size): Fit {
  if (!tool.source) return 'takes_none';
  const size = { width, height };
  const options = { ...initialOptions(tool), ...tool.source.suggests?.(size) } as ToolOptions;
  const rule = tool.source.sizes(options);
  const sent = fitTo(rule, { x: 0, y: 0, ...size });
  if (!obeys(rule, sent)) return 'too_small';
  const enlargement = tool.source.enlarged?.(sent, options);
  return enlargement && gainOf(enlargement, size) === 'none' ? 'large_enough' : 'fits';
}
