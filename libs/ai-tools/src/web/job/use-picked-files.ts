import { useKept } from '@krapao/api-client';
import type { ShownFile } from '../../contract';

/** The files that were uploaded for a tool's next order. They outlast a reload, as its prompt does. */
export function usePickedFiles(toolId: string): [ShownFile[], (files: ShownFile[]) => void] {
  const [files = [], setFiles] = useKept<ShownFile[]>(`ai-tools.files.${toolId}`);
  return [files, setFiles];
}
