import type { Store } from './store';

export interface ArchivedFile {
  id: number;
  sessionId: string;
  /** Below the project folder, written with `/`. */
  name: string;
  folder: string;
  size: number;
  writtenAt: number;
}

export interface BlockInfo {
  start: number;
  size: number;
  checksum: number;
}

export interface Block extends BlockInfo {
  data: Buffer;
}

export interface Source {
  path: string;
  fileId: number;
  size: number;
  /** Differs whenever the file has been written to. */
  signature: string;
  /** False while only the ends of its archived part have been compared with the file. */
  isVerified: boolean;
}

const FILES = 'SELECT id, session_id AS sessionId, name, folder, size, written_at AS writtenAt FROM files';

export function getFile(store: Store, id: number): ArchivedFile | undefined {
  return store.sql<ArchivedFile>(`${FILES} WHERE id = ?`).get(id);
}

export function listAllFiles(store: Store): ArchivedFile[] {
  return store.sql<ArchivedFile>(`${FILES} ORDER BY id`).all();
}

/** Every copy of every file of a session, in the order that they were archived. */
export function listSessionFiles(store: Store, sessionId: string): ArchivedFile[] {
  return store.sql<ArchivedFile>(`${FILES} WHERE session_id = ? ORDER BY id`).all(sessionId);
}

/** The last written first. An import can bring in an old copy late. */
export function listCopies(store: Store, sessionId: string, name: string): ArchivedFile[] {
  return store
    .sql<ArchivedFile>(`${FILES} WHERE session_id = ? AND name = ? ORDER BY written_at DESC, id DESC`)
    .all(sessionId, name);
}

export function insertFile(store: Store, file: Omit<ArchivedFile, 'id' | 'size'>): number {
  const insert = store.sql('INSERT INTO files (session_id, name, folder, size, written_at) VALUES (?, ?, ?, 0, ?)');
  return Number(insert.run(file.sessionId, file.name, file.folder, file.writtenAt).lastInsertRowid);
}

/** The first block may replace the file's short last one, whose bytes it then starts with. */
export function appendBlocks(store: Store, fileId: number, blocks: Block[], writtenAt: number): void {
  const last = blocks.at(-1);
  if (!last) return;
  for (const { start, size, checksum, data } of blocks) {
    store.sql('REPLACE INTO blocks VALUES (?, ?, ?, ?, ?)').run(fileId, start, size, checksum, data);
  }
  store.sql('UPDATE files SET size = ?, written_at = ? WHERE id = ?').run(last.start + last.size, writtenAt, fileId);
}

export function setWrittenAt(store: Store, fileId: number, writtenAt: number): void {
  store.sql('UPDATE files SET written_at = ? WHERE id = ?').run(writtenAt, fileId);
}

export function listBlocks(store: Store, fileId: number): BlockInfo[] {
  return store.sql<BlockInfo>('SELECT start, size, checksum FROM blocks WHERE file_id = ? ORDER BY start').all(fileId);
}

export function getBlockAt(store: Store, fileId: number, offset: number): Block | undefined {
  return store
    .sql<Block>(
      'SELECT start, size, checksum, data FROM blocks WHERE file_id = ? AND start <= ? ORDER BY start DESC LIMIT 1',
    )
    .get(fileId, offset);
}

const SOURCES = 'SELECT path, file_id, size, signature, is_verified FROM sources';
type SourceRow = [path: string, fileId: number, size: number, signature: string, isVerified: number];

function toSource([path, fileId, size, signature, isVerified]: SourceRow): Source {
  return { path, fileId, size, signature, isVerified: isVerified === 1 };
}

export function getSource(store: Store, path: string): Source | undefined {
  const row = store.sql<SourceRow>(`${SOURCES} WHERE path = ?`).raw().get(path);
  return row && toSource(row);
}

/** The sources whose path starts with `prefix`. */
export function listSources(store: Store, prefix: string): Source[] {
  const select = store.sql<SourceRow>(`${SOURCES} WHERE path >= ? AND path < ?`).raw();
  return select.all(prefix, `${prefix}\u{10FFFF}`).map(toSource);
}

export function listSessionSources(store: Store, sessionId: string): Source[] {
  const select = store.sql<SourceRow>(`${SOURCES} WHERE file_id IN (SELECT id FROM files WHERE session_id = ?)`).raw();
  return select.all(sessionId).map(toSource);
}

export function getPathOnDisk(store: Store, fileId: number): string | undefined {
  return store.sql<string>('SELECT path FROM sources WHERE file_id = ? ORDER BY size DESC').pluck().get(fileId);
}

export function saveSource(store: Store, { path, fileId, size, signature, isVerified }: Source): void {
  store.sql('REPLACE INTO sources VALUES (?, ?, ?, ?, ?)').run(path, fileId, size, signature, Number(isVerified));
}

export function deleteSource(store: Store, path: string): void {
  store.sql('DELETE FROM sources WHERE path = ?').run(path);
}

export function isForgotten(store: Store, sessionId: string): boolean {
  return store.sql('SELECT 1 FROM forgotten WHERE session_id = ?').get(sessionId) !== undefined;
}

export function getArchiveSizes(store: Store): { storeBytes: number; archivedBytes: number } {
  const pragma = (name: string) => Number(store.db.pragma(name, { simple: true }));
  const archivedBytes = store.sql<number>('SELECT total(size) FROM files').pluck().get() ?? 0;
  return { storeBytes: pragma('page_count') * pragma('page_size'), archivedBytes };
}
