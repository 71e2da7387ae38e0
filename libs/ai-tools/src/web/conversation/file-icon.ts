import { AudioLines, FileText, Film, Image as ImageIcon, type LucideIcon } from 'lucide-react';
import type { ShownFile } from '../../contract';
export function iconOfFile({ picture, document }: ShownFile): LucideIcon {
  if (picture) return ImageIcon;
  if (document?.pages) return FileText;
  return document?.type.startsWith('video/') ? Film : AudioLines;
}
