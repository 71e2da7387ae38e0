import { Droplets, type LucideIcon, Phone, ReceiptText, Zap } from 'lucide-react';
import type { BillerGroup } from '../contract/billers';

export const GROUP_ICONS: Record<BillerGroup, LucideIcon> = {
  electricity: Zap,
  water: Droplets,
  phone: Phone,
  other: ReceiptText,
};
