import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { version } from '../../../package.json';
import type { Message } from '../../shared/model/message';
import { signatureOf } from '../archive/byte-source';
import { readBookkeeping, writeBookkeeping } from '../db/queries-settings';
import type { Store } from '../db/store';
import type { Checkpoint, Resumption } from '../formats/txt';

interface LastSnapshot {
  path: string;
  signature: string;
  checkpoint: Checkpoint;
  /** A hash of all that decided the text before the checkpoint. */
  basis: string;
}

/** A shorter session is written afresh in less time than it takes to start. */
const MIN_MESSAGES = 500;

/** Lets a long session's snapshot start from its last one, provided that neither the file nor those turns have changed. */
export class SnapshotReuse {
  private readonly store: Store;
  private readonly key: string;
  private readonly messages: Message[];
  private readonly options: unknown;
  private checkpoint?: Checkpoint;

  /** `options` is whatever else shapes the text. */
  constructor(store: Store, id: string, messages: Message[], options: unknown) {
    this.store = store;
    this.key = `snapshot:${id}`;
    this.messages = messages;
    this.options = options;
  }

  resumption(): Resumption {
    if (this.messages.length < MIN_MESSAGES) return {};
    const onCheckpoint = (checkpoint: Checkpoint) => (this.checkpoint = checkpoint);
    const last: LastSnapshot | null = JSON.parse(readBookkeeping(this.store, this.key) ?? 'null');
    const stats = last && statSync(last.path, { throwIfNoEntry: false });
    if (!stats || signatureOf(stats) !== last.signature || this.basisOf(last.checkpoint) !== last.basis) {
      return { onCheckpoint };
    }
    return { onCheckpoint, earlier: { ...last.checkpoint, text: readFileSync(last.path, 'utf8') } };
  }

  remember(path: string): void {
    const { checkpoint } = this;
    if (!checkpoint) return;
    const last: LastSnapshot = {
      path,
      signature: signatureOf(statSync(path)),
      checkpoint,
      basis: this.basisOf(checkpoint),
    };
    writeBookkeeping(this.store, this.key, JSON.stringify(last));
  }

  /** An archived log only grows, so an earlier message can change only by being rewound or by getting its result. */
  private basisOf({ seq }: Checkpoint): string {
    const states = this.messages
      .filter((message) => message.seq <= seq)
      .map((message) => `${message.node}:${message.text.length}:${message.kind === 'tool' ? message.status : ''}`);
    return createHash('sha256')
      .update(JSON.stringify([version, this.options, states]))
      .digest('base64url');
  }
}
