import { type Columns, copyRows, createColumns } from './columns';
import type { Detail, Entity, ThreadInfo, TraceSize } from './record';
import type { Trace } from './trace';

/** What a trace gained since the last batch. Its columns' buffers can be transferred between threads. */
export interface TraceBatch {
  columns: Columns;
  names: string[];
  threads: ThreadInfo[];
  entities: Entity[];
  gone: [entity: number, position: number][];
  details: Detail[];
  detailRows: number[];
}

export function sizeOf({ length, names, threads, entities, gone, details }: Trace): TraceSize {
  return {
    rows: length,
    names: names.length,
    threads: threads.length,
    entities: entities.length,
    gone: gone.length,
    details: details.length,
  };
}

/** Cuts a growing trace into batches, leaving out what was `sent` before. Call `next` only between steps. */
export class TraceBatcher {
  constructor(
    private readonly trace: Trace,
    private sent: TraceSize = { rows: 0, names: 0, threads: 0, entities: 0, gone: 0, details: 0 },
  ) {}

  next(): TraceBatch {
    const { trace, sent } = this;
    const columns = createColumns(trace.length - sent.rows);
    copyRows(trace.columns, sent.rows, trace.length, columns, 0);
    this.sent = sizeOf(trace);
    return {
      columns,
      names: trace.names.slice(sent.names),
      threads: trace.threads.slice(sent.threads),
      entities: trace.entities.slice(sent.entities).map((entity) => ({ ...entity, goneAt: undefined })),
      gone: trace.gone.slice(sent.gone).map(({ index, goneAt = 0 }) => [index, goneAt]),
      details: trace.details.slice(sent.details),
      detailRows: trace.detailRows.slice(sent.details),
    };
  }
}

export function transferablesOf(batch: TraceBatch): ArrayBuffer[] {
  return Object.values(batch.columns).map((column) => column.buffer);
}

export function appendBatch(trace: Trace, batch: TraceBatch): void {
  const count = batch.columns.flags.length;
  const start = trace.extend(count);
  copyRows(batch.columns, 0, count, trace.columns, start);
  for (const name of batch.names) trace.intern(name);
  for (const thread of batch.threads) trace.threads.push(thread);
  for (const entity of batch.entities) trace.entities.push(entity);
  for (const [entity, position] of batch.gone) trace.retire(trace.entity(entity), position);
  for (const [at, detail] of batch.details.entries()) trace.addDetail(batch.detailRows[at] as number, detail);
}
