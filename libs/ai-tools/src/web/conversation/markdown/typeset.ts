import katex from 'katex';
import 'katex/dist/katex.min.css';

/** Throws where the source is no formula. KaTeX obeys no command that links or fetches. */
export function typeset(source: string, into: HTMLElement, displayMode: boolean): void {
  katex.render(source, into, { displayMode, strict: 'ignore', maxSize: 20 });
}
