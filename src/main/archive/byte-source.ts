import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { crc32 } from 'node:zlib';
import { getPathOnDisk, listBlocks, type ArchivedFile } from '../db/queries-archive';
import type { Store } from '../db/store';
import { ArchiveReader } from './blocks';

/** Bytes on their way into the archive: a file on disk, or a file in another store. */
export interface ByteSource {
  size: number;
  writtenAt: number;
  /** Gives fewer bytes than asked for only if the source has shrunk meanwhile. */
  read(offset: number, length: number): Buffer;
}

export interface DiskSource extends ByteSource {
  signature: string;
  close(): void;
}

/** The change time is in it because no program can set that back. */
export function signatureOf(stats: Stats): string {
  return `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
}

export function openDiskSource(path: string): DiskSource {
  const descriptor = openSync(path, 'r');
  const stats = fstatSync(descriptor);
  return {
    size: stats.size,
    writtenAt: Math.round(stats.mtimeMs),
    signature: signatureOf(stats),
    read(offset, length) {
      const bytes = Buffer.allocUnsafe(length);
      let filled = 0;
      for (let count = -1; filled < length && count !== 0; filled += count) {
        count = readSync(descriptor, bytes, filled, length - filled, offset + filled);
      }
      return bytes.subarray(0, filled);
    },
    close: () => closeSync(descriptor),
  };
}

/** Reads an archived file from its original for as long as that is on disk, which is ten times quicker than unpacking. */
export function openQuickReader(store: Store, fileId: number): ArchiveReader {
  return new ArchiveReader(store, fileId, ({ start, size }) => {
    let source: DiskSource | undefined;
    try {
      const path = getPathOnDisk(store, fileId);
      source = path === undefined ? undefined : openDiskSource(path);
      return source?.read(start, size) ?? null;
    } catch {
      // The archive has the bytes all the same.
      return null;
    } finally {
      source?.close();
    }
  });
}

/** Whether one of the two starts with the whole of the other. */
export function sharesStart(store: Store, file: ArchivedFile, source: ByteSource): boolean {
  const end = Math.min(file.size, source.size);
  return listBlocks(store, file.id).every(({ start, size, checksum }) => {
    if (start >= end) return true;
    if (start + size <= end) return crc32(source.read(start, size)) === checksum;
    return isSameRange(new ArchiveReader(store, file.id), source, start, end);
  });
}

const PROBE_BYTES = 2048;

/** A check for a log that is being followed: only the start and the last archived bytes are compared. */
export function seemsAppendedTo(store: Store, file: ArchivedFile, source: ByteSource): boolean {
  const reader = new ArchiveReader(store, file.id);
  return (
    source.size > file.size &&
    isSameRange(reader, source, 0, Math.min(PROBE_BYTES, file.size)) &&
    isSameRange(reader, source, Math.max(0, file.size - PROBE_BYTES), file.size)
  );
}

function isSameRange(reader: ArchiveReader, source: ByteSource, from: number, to: number): boolean {
  return reader.read({ offset: from, length: to - from }).equals(source.read(from, to - from));
}
