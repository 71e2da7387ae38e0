import type { Localized } from '@krapao/protocol';

/** Our documents are in Thai, with the English beside their main labels. */
export const bilingual = ({ th, en }: Localized): string => `${th} / ${en}`;
