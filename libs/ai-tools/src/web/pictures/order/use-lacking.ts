import { useLanguage } from '@krapao/i18n';
import {
  AI_REFERENCE,
  AI_SOURCE,
  ANY_SHAPE,
  charactersIn,
  MAX_PROMPT_CHARACTERS as max,
  obeys,
  schemaOf,
  type PictureTool,
  type SizeRule,
} from '../../../contract';
import { useT } from '../../texts';
import { isMarked } from '../canvas/draw';
import { framingOf, type Photo } from '../canvas/photo';
import type { PictureDraft } from '../use-draft';

/** Says why the tool cannot take this photo. Fitting mends everything but too small a side. */
export function useMisfit(): (photo: Photo, rule: SizeRule) => string | undefined {
  const t = useT();
  return (photo, rule) => {
    const { width, height } = framingOf(photo, rule);
    if ('exactly' in rule || obeys(rule, { width, height })) return undefined;
    return t('photo.tooSmall', { width, height, min: rule.minSide });
  };
}

/** Says what the draft still needs, before anything is uploaded. */
export function useLacking(
  tool: PictureTool,
  { prompt, options, source, reference }: PictureDraft,
): () => string | undefined {
  const t = useT();
  const language = useLanguage();
  const misfit = useMisfit();

  function inSource(): string | undefined {
    if (!tool.source) return undefined;
    const { optional, editor, sizes } = tool.source;
    if (!source)
      return optional ? undefined : t(editor === 'sketch' ? 'lacks.sketch' : 'lacks.picture');
    const needsMarks = editor === 'mask' || source.isBlank;
    if (needsMarks && !isMarked(source, framingOf(source, sizes(options))))
      return t(editor === 'mask' ? 'lacks.mask' : 'lacks.sketch');
    return misfit(source, sizes(options));
  }

  function inWords(): string | undefined {
    const length = charactersIn(prompt.trim());
    if (length > max) return t('errors.prompt_too_long', { length, max });
    if (length === 0 && tool.prompt && !tool.prompt.optional)
      return t('lacks.field', { label: tool.prompt.label[language] });
    const [, wrong] =
      Object.entries(tool.fields).find(
        ([name, field]) => !schemaOf(field).safeParse(options[name]).success,
      ) ?? [];
    if (wrong) return t('lacks.check', { label: wrong.label[language] });
    const purposes = [source && AI_SOURCE, reference && AI_REFERENCE].flatMap(
      (one) => one?.name ?? [],
    );
    return tool.lacks?.({ prompt: prompt.trim(), options, purposes })?.[language];
  }
  return () => inSource() ?? (reference && misfit(reference, ANY_SHAPE)) ?? inWords();
}
