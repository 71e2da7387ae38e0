import type { Language, Localized } from '@krapao/protocol';
import { findPictureTool } from '../contract';

/** Members know a tool by its goal, and staff also by its model. */
export function toolName(
  { id, name }: { id: string; name: Localized },
  language: Language,
): string {
  const model = findPictureTool(id)?.model;
  return model ? `${name[language]} (${model})` : name[language];
}
