import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { imageSize } from 'image-size';
import type { ImageData, ImageRef, Message, MessageDetail, SentFile } from '../../shared/model/message';
import type { ImagePart } from '../../shared/transcript';
import type { ArchiveReader } from '../archive/blocks';
import { openQuickReader } from '../archive/byte-source';
import { readFileStart } from '../archive/side-files';
import { spilledOutputName } from '../claude-log/layout';
import { readImage, readPayload } from '../claude-log/payloads';
import type { StoredSession } from '../db/queries-sessions';
import type { Store } from '../db/store';
import { isLocalPath } from '../ingest/project-paths';
import { findSideFile } from './threads';

/** Real screenshots are a few MB. */
const MAX_IMAGE_BYTES = 32 * 1024 * 1024;
const PREVIEW_CHARS = 20_000;
const MAX_DETAIL_CHARS = 16 * 1024 * 1024;
const IMAGE_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

/** Reads what the messages of one log left in the archive: tool input and output, thinking and images. */
export class PayloadReader {
  private readonly store: Store;
  private readonly session: StoredSession;
  private readonly archive: ArchiveReader;

  constructor(store: Store, session: StoredSession, fileId = session.fileId) {
    this.store = store;
    this.session = session;
    this.archive = openQuickReader(store, fileId);
  }

  /** `logged` is all that the log holds; `full` also follows output that was spilled to a file. */
  detailOf(message: Message, extent: 'preview' | 'logged' | 'full'): MessageDetail {
    const { input, text: logged, patch, images, spilledFile } = readPayload(message, this.archive.read);
    const spilled =
      spilledFile === null
        ? undefined
        : findSideFile(
            this.store,
            this.session,
            (file) => file.name === spilledOutputName(file.sessionId, spilledFile),
          );
    const text =
      spilled && extent === 'full' ? readFileStart(this.store, spilled, MAX_DETAIL_CHARS).toString() : logged;
    const limit = extent === 'preview' ? PREVIEW_CHARS : MAX_DETAIL_CHARS;
    const hasMore = text.length > limit || (spilled !== undefined && (extent !== 'full' || spilled.size > limit));
    return { input, text: text.slice(0, limit), hasMore, patch, imageCount: images.length };
  }

  /** The `index`th image of a prompt, file of a reply, or image of a tool result. */
  imageOf(message: Message, index: number): ImageData | null {
    if (message.kind === 'reply') return this.sentImage(message.files?.[index]);
    const images = message.kind === 'prompt' ? message.images : readPayload(message, this.archive.read).images;
    return this.loggedImage(images?.[index]);
  }

  loadImage({ source }: ImagePart): ImageData | null {
    return 'pasted' in source ? this.loggedImage(source.pasted) : this.sentImage(source.sent);
  }

  loggedImage(image: ImageRef | undefined): ImageData | null {
    return image && image.size <= MAX_IMAGE_BYTES ? asImage(readImage(image, this.archive.read)) : null;
  }

  private sentImage(file: SentFile | undefined): ImageData | null {
    if (!file) return null;
    return (file.logged?.isOriginal ? null : readSentImageFromDisk(file)) ?? this.loggedImage(file.logged);
  }
}

/** A log can name any path, so only a regular image file of the logged size is read. */
function readSentImageFromDisk({ path, size, imageType }: SentFile): ImageData | null {
  if (!imageType || size === null || size > MAX_IMAGE_BYTES || !isLocalPath(path)) return null;
  try {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const stats = fstatSync(descriptor);
      return stats.isFile() && stats.size === size ? asImage(readFileSync(descriptor)) : null;
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Sent files mostly lie in a temporary folder that has since been cleaned.
    return null;
  }
}

/** The bytes say what they are, not the log: an SVG or a page must never pass for a picture. */
export function asImage(bytes: Uint8Array | null): ImageData | null {
  try {
    const mediaType = bytes && IMAGE_TYPES[imageSize(bytes).type ?? ''];
    return bytes && mediaType ? { mediaType, bytes } : null;
  } catch {
    return null;
  }
}
