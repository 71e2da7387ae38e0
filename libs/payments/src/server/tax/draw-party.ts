import type { Pdf } from '@krapao/pdf';
import type { Localized } from '@krapao/protocol';
import { HEAD_OFFICE } from '@krapao/thai';
import { t } from '../texts';

/** Our documents are in Thai, with the English beside their main labels. */
export const bilingual = ({ th, en }: Localized): string => `${th} / ${en}`;

export const branchText = (branch: string): Localized =>
  branch === HEAD_OFFICE ? t('tax.headOffice') : t('tax.branch', { branch });

interface TaxParty {
  name: string;
  address: string;
  taxId?: string | null;
  branch?: string | null;
}

/** The seller or the buyer on a tax document, with the particulars that the Revenue Code asks for. */
export function drawParty(
  pdf: Pdf,
  role: Localized,
  { name, address, taxId, branch }: TaxParty,
): void {
  pdf.text(bilingual(role), { size: 8, color: 'muted' }).text(name, { bold: true }).text(address);
  if (taxId) pdf.text(t('tax.taxId', { taxId }).th);
  if (branch) pdf.text(branchText(branch).th);
}
