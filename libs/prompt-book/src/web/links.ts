import { useAppConfig } from '@krapao/frame';
import type { AppLink, AppPath } from '@krapao/protocol';
import { TOOL_ROUTES, type Tool } from '../contract/book';

export const BOOK = '/ai/prompt_book';
export const FOLDERS = '/ai/prompt_book_category';
export const categoryRoute = (id: number): AppLink => `${FOLDERS}?id=${id}`;
export const shelfRoute = (kind: 'category' | 'folder', id: number): AppLink =>
  `/ai/prompt_book_sub_category?${kind}=${id}`;
export const promptRoute = (key: string): AppLink => `/ai/prompt_book_sub_category_list?id=${key}`;

export function useToolRoute(tool: Tool, prompt: string): AppLink {
  const path: AppPath = TOOL_ROUTES[tool];
  const filled = path.replace('{product}', useAppConfig().product) as AppPath;
  return `${filled}?${new URLSearchParams({ prompt })}`;
}
