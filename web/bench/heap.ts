import type { CDPSession, Page } from '@playwright/test';
import { megabytes } from './figures';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node is a run of numbers, one for each field. */
  nodes: number[];
  strings: string[];
}

async function takeSnapshot(tools: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

function bytesOf(
  { snapshot: { meta }, nodes, strings }: HeapSnapshot,
  counts: (type: string, name: string) => boolean,
): number {
  const fields = meta.node_fields;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (counts(meta.node_types[0][nodes[node + type]], strings[nodes[node + name]])) {
      bytes += nodes[node + size];
    }
  }
  return bytes;
}

/** In the page. */
function countAttached(): number {
  const walker = document.createTreeWalker(document);
  let count = 0;
  while (walker.nextNode()) count++;
  return count;
}

/**
 * What the page holds. Compiled code is given apart: it grows as more of the script turns hot.
 * So is the record of every request, which the browser keeps only because it is being driven.
 */
export async function weigh(page: Page, tools: CDPSession): Promise<string> {
  await tools.send('HeapProfiler.collectGarbage');
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  const attached = await page.evaluate(countAttached);
  const heap = await takeSnapshot(tools);
  const code = bytesOf(heap, (type) => type === 'code');
  const requests = bytesOf(
    heap,
    (type, name) => type === 'native' && name.includes('NetworkResourcesData'),
  );
  return [
    `${megabytes(usedSize - code)} data`,
    `${megabytes(code)} code`,
    `${megabytes(embedderHeapUsedSize - requests)} DOM`,
    `${megabytes(requests)} driver's record`,
    `${attached} nodes on the page`,
    `${nodes - attached} off it`,
    `${jsEventListeners} listeners`,
  ].join(', ');
}
