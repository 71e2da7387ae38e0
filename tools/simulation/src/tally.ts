export class Tally {
  private readonly counts = new Map<string, number>();

  add(name: string): void {
    this.counts.set(name, this.of(name) + 1);
  }

  of(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  toString(): string {
    const commonest = [...this.counts].sort(([, a], [, b]) => b - a);
    return commonest.map(([name, count]) => `${name} ${count}`).join(', ') || 'none';
  }
}
