import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { filePath } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { type Example, type ListedTool, listExamples, type Preset } from '../../contract';
import { drawingOf } from './drawings';

export type Showable = Pick<ListedTool, 'id' | 'goal' | 'sample'>;

/** What shows a tool at work. Without `before` or `words`, `after` has both halves. */
export interface Showcase {
  after: string;
  before?: string;
  words?: string;
  /** Otherwise it is our drawing. */
  example?: Example;
}

export function useShowcaseOfExample(): (example: Example) => Showcase | undefined {
  const language = useLanguage();
  const fileUrl = useFileUrl();
  const urlOf = (id: string): string => fileUrl(filePath(id, 'thumbnail'));
  return (example) =>
    example.fileId
      ? {
          example,
          after: urlOf(example.fileId),
          ...(example.beforeFileId
            ? { before: urlOf(example.beforeFileId) }
            : { words: example.prompt[language] }),
        }
      : undefined;
}

/** Undefined until the examples are known, so that no drawing shows only to be replaced. */
export function useShowcase(tool: Showable, preset?: Preset): Showcase | undefined {
  const language = useLanguage();
  const ofExample = useShowcaseOfExample();
  // The picture of any other tool's example is what it was asked about, and not what it made.
  const makesPictures = Boolean(tool.goal);
  const examples = useCall(listExamples, {}, { enabled: makesPictures });
  if (makesPictures && examples.isPending) return undefined;

  const featured = examples.data
    ?.filter(
      (example) => makesPictures && example.tool === tool.id && example.featured && example.fileId,
    )
    .at(-1);
  if (featured) return ofExample(featured);
  const after = (preset && drawingOf('presets', preset.id)) ?? drawingOf('tools', tool.id);
  return after ? { after, words: tool.sample?.[language] } : undefined;
}
