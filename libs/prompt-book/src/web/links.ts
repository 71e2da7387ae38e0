import { useAppConfig } from '@krapao/frame';
import { TOOL_ROUTES, type Tool } from '../contract/book';

export const BOOK = '/ai/prompt_book';
export const FOLDERS = '/ai/prompt_book_category';
export const categoryRoute = (id: number): string => `${FOLDERS}?id=${id}`;
export const shelfRoute = (kind: 'category' | 'folder', id: number): string =>
  `/ai/prompt_book_sub_category?${kind}=${id}`;
export const promptRoute = (key: string): string => `/ai/prompt_book_sub_category_list?id=${key}`;

export function useToolRoute(tool: Tool, prompt: string): string {
  return `${TOOL_ROUTES[tool].replace('{product}', useAppConfig().product)}?${new URLSearchParams({ prompt })}`;
}
