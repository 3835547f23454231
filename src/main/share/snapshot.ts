import { text } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { SHARE_DESTINATION_NAMES, type ShareDestination, type SharePreview } from '../../shared/channels/share';
import { AppError } from '../../shared/errors';
import { formatBytes } from '../../shared/format-values';
import { buildSessionMarkdown } from '../../shared/session-markdown';
import { measureText } from '../../shared/token-estimate';
import { suggestFileName } from '../export/file-name';
import { prepareOutgoing } from '../export/prepare-outgoing';
import { write as writeHtml } from '../formats/html';
import type { TaskContext } from '../tasks/context';

/** A browser has to hold the page twice to preview it. GitHub serves no larger file from a gist. */
const MAX_BYTES: Record<ShareDestination, number> = { link: 50_000_000, gist: 10_000_000 };

export interface Snapshot extends Omit<SharePreview, 'previewId'> {
  destination: ShareDestination;
  sessionId: string;
  /** Masked, like the content. */
  title: string;
  fileName: string;
}

/** Freezes the visible conversation, masked, as the very text that will be published. */
export async function takeShareSnapshot(
  context: TaskContext,
  { id, destination, includeImages }: { id: string; destination: ShareDestination; includeImages: boolean },
): Promise<Snapshot> {
  const { session, input, imageCount, maskedByKind } = prepareOutgoing(context, { id, redact: true, includeImages });
  const markdown = buildSessionMarkdown(input.transcript);
  const size = measureText(markdown);
  refuseIfTooLarge(destination, size.chars);
  const content = destination === 'gist' ? markdown : await text(Readable.from(writeHtml(input)));
  const byteLength = Buffer.byteLength(content);
  refuseIfTooLarge(destination, byteLength);
  return {
    destination,
    sessionId: session.sessionId,
    title: input.transcript.facts.title,
    fileName: suggestFileName(session, { format: 'md', redact: true }),
    content,
    byteLength,
    size,
    masked: maskedByKind(),
    imageCount,
  };
}

function refuseIfTooLarge(destination: ShareDestination, byteLength: number): void {
  if (byteLength <= MAX_BYTES[destination]) return;
  const limit = `${formatBytes(MAX_BYTES[destination])}, the most for a ${SHARE_DESTINATION_NAMES[destination].toLowerCase()}`;
  throw new AppError('too-large', `This snapshot is over ${limit}. Export the session to a file instead.`);
}
