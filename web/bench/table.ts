import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

const HEADINGS = ['Measure', 'Result', 'Target'];

/** Prints what the benchmarks have recorded, as one Markdown table. */
export default class Table implements Reporter {
  readonly #rows: string[][] = [];

  onTestEnd(_: TestCase, { annotations }: TestResult): void {
    for (const { type, description } of annotations) {
      if (type === 'figure' && description) this.#rows.push(JSON.parse(description));
    }
  }

  onEnd(): void {
    if (this.#rows.length === 0) return;
    const rows = [HEADINGS, HEADINGS.map(() => '---'), ...this.#rows];
    const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
    const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
    process.stdout.write(`\n${lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`);
  }
}
