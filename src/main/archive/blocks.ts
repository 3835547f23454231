import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { AppError } from '../../shared/errors';
import type { ByteRange } from '../../shared/model/message';
import { getBlockAt, type ArchivedFile, type Block, type BlockInfo } from '../db/queries-archive';
import type { Store } from '../db/store';

/** Large enough to compress well, small enough that one record is read back in a few milliseconds. */
export const BLOCK_BYTES = 1024 * 1024;

/** Brotli's quality. The second takes twice as long for a tenth less space. */
const PACKING = { quick: 0, tight: 2 } as const;
export type Packing = keyof typeof PACKING;

export function packBlock(start: number, bytes: Buffer, packing: Packing): Block {
  const data = brotliCompressSync(bytes, {
    chunkSize: Math.max(constants.Z_MIN_CHUNK, bytes.length >> 1),
    params: { [constants.BROTLI_PARAM_QUALITY]: PACKING[packing], [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length },
  });
  return { start, size: bytes.length, checksum: crc32(bytes), data };
}

export function unpackBlock(block: Block | undefined): Buffer {
  try {
    const bytes = block && brotliDecompressSync(block.data, { chunkSize: block.size + constants.Z_MIN_CHUNK });
    if (bytes && isWhole(bytes, block)) return bytes;
  } catch {
    // Reported below, like a wrong checksum.
  }
  throw new AppError('failed', 'Part of the archive is damaged. The store was left as it is.');
}

function isWhole(bytes: Buffer, { size, checksum }: BlockInfo): boolean {
  return bytes.length === size && crc32(bytes) === checksum;
}

/** Reads an archived file. It keeps the last block, since reads tend to follow one another. */
export class ArchiveReader {
  private readonly store: Store;
  private readonly fileId: number;
  private readonly original?: (block: BlockInfo) => Buffer | null;
  private cached: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };

  /** `original` may give the same bytes sooner than unpacking does. They count only if they have the block's checksum. */
  constructor(store: Store, fileId: number, original?: (block: BlockInfo) => Buffer | null) {
    this.store = store;
    this.fileId = fileId;
    this.original = original;
  }

  readonly read = ({ offset, length }: ByteRange): Buffer => {
    const pieces = [...this.chunks(offset, offset + length)];
    return (pieces.length === 1 && pieces[0]) || Buffer.concat(pieces);
  };

  /** The bytes from `from` up to `to`, a block at a time. */
  *chunks(from: number, to: number): Generator<Buffer> {
    for (let offset = from; offset < to;) {
      if (offset < this.cached.start || offset >= this.cached.start + this.cached.bytes.length) {
        const block = getBlockAt(this.store, this.fileId, offset);
        const covering = block && offset < block.start + block.size ? block : undefined;
        const original = covering && this.original?.(covering);
        const bytes = original && isWhole(original, covering) ? original : unpackBlock(covering);
        this.cached = { start: covering?.start ?? 0, bytes };
      }
      const piece = this.cached.bytes.subarray(offset - this.cached.start, to - this.cached.start);
      offset += piece.length;
      yield piece;
    }
  }
}

export function archivedChunks(store: Store, file: ArchivedFile): Generator<Buffer> {
  return new ArchiveReader(store, file.id).chunks(0, file.size);
}
