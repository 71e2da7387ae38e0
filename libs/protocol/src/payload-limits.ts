import { commonErrors } from './common-errors';

export const PAYLOAD_LIMITS = { bytes: 1024 * 1024, depth: 20, listItems: 1000 } as const;

/** Refuses JSON that is too deep or too long, or holds text that PostgreSQL cannot store. */
export function checkPayloadLimits(value: unknown, depth = 1): void {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    throw commonErrors.refusal('invalid_input', {
      field: 'payload',
      problem: 'holds a NUL or a broken character',
    });
  }
  if (typeof value !== 'object' || value === null) return;

  const { depth: maxDepth, listItems: maxItems } = PAYLOAD_LIMITS;
  if (depth > maxDepth || (Array.isArray(value) && value.length > maxItems)) {
    throw commonErrors.refusal('payload_too_complex', { maxDepth, maxItems });
  }
  for (const child of Object.values(value)) checkPayloadLimits(child, depth + 1);
}
