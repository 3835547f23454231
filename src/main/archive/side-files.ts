import type { JsonObject } from '../claude-log/json';
import { parseRecord } from '../claude-log/lines';
import { listCopies, listSessionFiles, type ArchivedFile } from '../db/queries-archive';
import type { Store } from '../db/store';
import { ArchiveReader } from './blocks';

const MAX_JSON_BYTES = 1024 * 1024;

/** One copy of each file of a session: of a log the longest, of anything else the newest. */
export function listCurrentFiles(store: Store, sessionId: string): ArchivedFile[] {
  const current = new Map<string, ArchivedFile>();
  for (const file of listSessionFiles(store, sessionId)) {
    const other = current.get(file.name) ?? file;
    const longerBy = file.name.endsWith('.jsonl') ? file.size - other.size : 0;
    if ((longerBy || file.writtenAt - other.writtenAt) >= 0) current.set(file.name, file);
  }
  return [...current.values()];
}

export function readFileStart(store: Store, file: ArchivedFile, maxBytes: number): Buffer {
  return new ArchiveReader(store, file.id).read({ offset: 0, length: Math.min(file.size, maxBytes) });
}

/** Null if the session has no such file, or it holds no JSON object. */
export function readJsonFile(store: Store, sessionId: string, name: string): JsonObject | null {
  const [file] = listCopies(store, sessionId, name);
  return file ? parseRecord(readFileStart(store, file, MAX_JSON_BYTES)) : null;
}
