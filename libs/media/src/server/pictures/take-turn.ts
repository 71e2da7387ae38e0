// Decoding shares Node's four pool threads with PIN checks, and takes much memory.
const AT_ONCE = 2;

let free = AT_ONCE;
const waiting: { slots: number; begin(): void }[] = [];

/** In order of arrival, so that small pictures never starve a large one. */
function admit(): void {
  for (let next = waiting[0]; next && next.slots <= free; next = waiting[0]) {
    free -= next.slots;
    waiting.shift()?.begin();
  }
}

/** For all work on pixels in this process. It must not wait for another turn inside its own. */
export async function takeTurn<T>(work: () => Promise<T>, { alone = false } = {}): Promise<T> {
  const slots = alone ? AT_ONCE : 1;
  await new Promise<void>((begin) => {
    waiting.push({ slots, begin });
    admit();
  });
  try {
    return await work();
  } finally {
    free += slots;
    admit();
  }
}
