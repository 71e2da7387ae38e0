import type { TrailStep } from '../../contract/desk';

export const BOX = { width: 150, height: 48, gapX: 110, gapY: 12 };
/** The holds' table has the rest. */
const MOST_IN_A_COLUMN = 12;

export interface TrailNode {
  member: TrailStep['to'];
  x: number;
  y: number;
}

export interface TrailLayout {
  nodes: TrailNode[];
  edges: { from: TrailNode; to: TrailNode; worth: number; isSale: boolean }[];
  leftOut: number;
  width: number;
  height: number;
}

/** A column for each hop, with the largest sums first. Someone whom a loop reaches again shows again. */
export function layOutTrail(trail: readonly TrailStep[]): TrailLayout {
  const columns: Map<string, TrailNode>[] = [];
  const leftOut = new Set<string>();
  function nodeOf(member: TrailStep['to'], column: number): TrailNode | undefined {
    const nodes = (columns[column] ??= new Map());
    if (!nodes.has(member.memberId) && nodes.size < MOST_IN_A_COLUMN)
      nodes.set(member.memberId, {
        member,
        x: column * (BOX.width + BOX.gapX),
        y: nodes.size * (BOX.height + BOX.gapY),
      });
    if (!nodes.has(member.memberId)) leftOut.add(member.memberId);
    return nodes.get(member.memberId);
  }

  const edges: TrailLayout['edges'] = [];
  const payments = trail
    .filter(({ via }) => via !== 'conversion')
    .toSorted((a, b) => a.hop - b.hop || b.worth - a.worth);
  for (const step of payments) {
    const from = nodeOf(step.from, step.hop);
    const to = from && nodeOf(step.to, step.hop + 1);
    if (!from || !to) continue;
    const same = edges.find((edge) => edge.from === from && edge.to === to);
    if (same) same.worth += step.worth;
    else edges.push({ from, to, worth: step.worth, isSale: step.via === 'sale' });
  }

  const nodes = columns.flatMap((column) => [...column.values()]);
  return {
    nodes,
    edges,
    leftOut: leftOut.size,
    width: Math.max(...nodes.map(({ x }) => x)) + BOX.width,
    height: Math.max(...nodes.map(({ y }) => y)) + BOX.height,
  };
}
