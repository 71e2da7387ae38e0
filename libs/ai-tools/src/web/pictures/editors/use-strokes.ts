import { useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import type { Framing } from '../../../contract';
import { drawMark, drawMarks, penOf } from '../canvas/draw';
import { matrixOf, type Mark, type Photo } from '../canvas/photo';

export interface Brush {
  kind: 'brush' | 'eraser';
  /** In the screen's pixels, so zooming in makes it finer. */
  size: number;
  colour: string;
}

type Stroke = Extract<Mark, { points: unknown }>;

/** One finger draws. A second means a pinch, and takes back what the first had begun. */
export function useStrokes(
  canvas: RefObject<HTMLCanvasElement | null>,
  { photo, framing }: { photo: Photo; framing: Framing },
  { kind, size, colour }: Brush,
  onStroke: (stroke: Mark) => void,
): DOMAttributes<HTMLElement> {
  const stroke = useRef<Stroke>(undefined);

  /** The canvas is centred in its box, which grows with the zoom. */
  function locate(
    { clientX, clientY }: PointerEvent,
    on: HTMLCanvasElement,
  ): { point: DOMPoint; width: number } {
    const box = on.getBoundingClientRect();
    const scale = Math.min(box.width / framing.width, box.height / framing.height);
    const point = matrixOf(photo, framing)
      .inverse()
      .transformPoint({
        x: (clientX - box.x - box.width / 2) / scale + framing.width / 2,
        y: (clientY - box.y - box.height / 2) / scale + framing.height / 2,
      });
    return { point, width: (size / scale) * (framing.from.width / framing.width) };
  }

  function extend(event: PointerEvent): void {
    if (!stroke.current || !canvas.current || !event.isPrimary) return;
    const { point, width } = locate(event, canvas.current);
    stroke.current.width = width;
    stroke.current.points.push(point);
    const latest = { ...stroke.current, points: stroke.current.points.slice(-2) };
    drawMark(penOf(canvas.current), latest, colour);
  }

  function abandon(): void {
    stroke.current = undefined;
    if (canvas.current) drawMarks(penOf(canvas.current), photo, framing, colour);
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return abandon();
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { kind, width: 0, points: [] };
      extend(event);
    },
    onPointerMove: extend,
    onPointerUp() {
      if (stroke.current) onStroke(stroke.current);
      stroke.current = undefined;
    },
    onPointerCancel: abandon,
  };
}
