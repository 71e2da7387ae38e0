import {
  AudioLines,
  Captions,
  Clapperboard,
  Eraser,
  FileText,
  Globe,
  ImagePlus,
  Maximize,
  MessageCircle,
  ScanEye,
  Volume2,
  type LucideIcon,
} from 'lucide-react';
import type { Category } from '../contract';

export const CATEGORY_ICONS: Record<Category, LucideIcon> = {
  chat: MessageCircle,
  business: FileText,
  image: ScanEye,
  audio: AudioLines,
  create_image: ImagePlus,
  edit_image: Eraser,
  upscale_image: Maximize,
  video: Clapperboard,
};

const OWN_ICONS: Record<string, LucideIcon> = {
  search: Globe,
  speech: Volume2,
  transcript: Captions,
};

export const iconOf = (tool: { id: string; category: Category }): LucideIcon =>
  OWN_ICONS[tool.id] ?? CATEGORY_ICONS[tool.category];
