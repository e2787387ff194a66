import type { CDPSession } from '@playwright/test';
import { megabytes } from './figures';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node is a run of numbers, one for each field. */
  nodes: number[];
}

async function takeSnapshot(tools: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

function bytesOfCode({ snapshot: { meta }, nodes }: HeapSnapshot): number {
  const fields = meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = meta.node_types[0].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + type] === code) bytes += nodes[node + size];
  }
  return bytes;
}

/** What the page holds. Compiled code is given apart: it grows as more of the script turns hot. */
export async function weigh(tools: CDPSession): Promise<string> {
  await tools.send('HeapProfiler.collectGarbage');
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  const code = bytesOfCode(await takeSnapshot(tools));
  return [
    `${megabytes(usedSize - code)} data`,
    `${megabytes(code)} code`,
    `${megabytes(embedderHeapUsedSize)} DOM`,
    `${nodes} nodes`,
    `${jsEventListeners} listeners`,
  ].join(', ');
}
