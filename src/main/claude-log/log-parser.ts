import { formatBytes } from '../../shared/format-values';
import { MAIN_LANE, type ByteRange, type Message } from '../../shared/model/message';
import { hashId } from './blocks';
import type { RewindChange } from './branches';
import { Conversation, emptyConversationState, type ConversationState } from './conversation';
import { emptyFacts, noteFacts, timeOf, type LogFacts } from './facts';
import { asObject, asString, type JsonObject } from './json';
import { isWithinShapeLimits, LineSplitter, parseRecord } from './lines';
import { MessageLog } from './message-log';
import { Recent } from './recent';
import { dropLongTexts, hasTooManyBlocks, MAX_TEXT_CHARS } from './record-limits';
import { isBookkeeping, skimPlainResult } from './skim';
import { addUsage, readUsage, type UsageEntry } from './usage';

/** All that is needed to carry on where the parser stopped. It is plain JSON, and bounded in size. */
export interface ParserState {
  /** Where the first unread line starts. */
  offset: number;
  nextSeq: number;
  facts: LogFacts;
  conversation: ConversationState;
  /** The lane of each recent node of an inline subagent. */
  inlineLanes: [number, string][];
  /** The last record that held a message, which a retried write can repeat. */
  last: [node: number, length: number];
}

export interface ParsedBatch {
  /** New messages, and earlier ones that changed, by `seq`. */
  messages: Message[];
  /** Changes to the messages of earlier batches, to apply before `messages`. */
  rewinds: RewindChange[];
  usage: UsageEntry[];
  /** Titles for whichever session holds the node, which can be another one. */
  leafTitles: [node: number, title: string][];
}

const MAX_INLINE_NODES = 512;
/** Every message of a record is stored with its lane. */
const MAX_LANE_CHARS = 255;

/** Reads a log in pieces of any size, with the same result as reading it whole. */
export class LogParser {
  readonly facts: LogFacts;
  private readonly lines: LineSplitter;
  private readonly log: MessageLog;
  private readonly conversation: Conversation;
  private readonly inlineLanes: Recent<number, string>;
  private readonly agentId: string | null;
  private last: ParserState['last'];
  private usage = new Map<number, UsageEntry>();
  private leafTitles: ParsedBatch['leafTitles'] = [];

  /** Given a `state`, it expects the bytes from `state.offset` on. A subagent's own log is all one lane, `agentId`. */
  constructor(state?: ParserState, agentId: string | null = null) {
    this.agentId = agentId;
    this.facts = state?.facts ?? emptyFacts();
    this.lines = new LineSplitter(state?.offset ?? 0, (bytes, offset, length) => this.addLine(bytes, offset, length));
    this.log = new MessageLog(state?.nextSeq ?? 0);
    this.conversation = new Conversation(this.log, state?.conversation ?? emptyConversationState());
    this.inlineLanes = new Recent(MAX_INLINE_NODES, state?.inlineLanes);
    this.last = state?.last ?? [0, 0];
  }

  push(chunk: Buffer): void {
    this.lines.push(chunk);
  }

  /** Call at the end of the bytes there are. More may follow later. */
  reachEnd(): void {
    this.lines.endIfComplete();
  }

  drain(): ParsedBatch {
    const batch = { ...this.log.drain(), usage: [...this.usage.values()], leafTitles: this.leafTitles };
    this.usage = new Map();
    this.leafTitles = [];
    return batch;
  }

  save(): ParserState {
    return {
      offset: this.lines.offset,
      nextSeq: this.log.nextSeq,
      facts: this.facts,
      conversation: this.conversation.save(),
      inlineLanes: [...this.inlineLanes],
      last: this.last,
    };
  }

  /** Stops waiting for results and queued prompts, which is what can make the state large. */
  dropPending(): void {
    this.conversation.dropPending();
    this.inlineLanes.clear();
  }

  private addLine(bytes: Buffer | null, offset: number, length: number): void {
    if (bytes && isBookkeeping(bytes)) {
      this.facts.records++;
      return;
    }
    const range = { offset, length };
    if (!bytes || !isWithinShapeLimits(bytes)) return this.refuse(range);
    const record = skimPlainResult(bytes, this.conversation.isPlainCall) ?? parseRecord(bytes);
    if (!record) {
      this.facts.unreadableLines++;
      return;
    }
    if (hasTooManyBlocks(record)) return this.refuse(range);
    if (length > MAX_TEXT_CHARS) dropLongTexts(record);
    const at = timeOf(record);
    const node = hashId(asString(record.uuid));
    noteFacts(this.facts, record, at);
    if (node !== 0) {
      if (node === this.last[0] && length === this.last[1]) return;
      this.last = [node, length];
    }
    const lane = this.laneOf(record, node);
    if (record.type === 'assistant') this.noteUsage(record, at, lane);
    // The only record of a subagent's tokens where its own log is gone.
    if (record.type === 'progress') this.noteUsage(asObject(asObject(record.data).message), at, null);
    if (record.type === 'summary' && asString(record.summary) && asString(record.leafUuid)) {
      this.leafTitles.push([hashId(asString(record.leafUuid)), asString(record.summary)]);
    }
    this.conversation.add(record, { record: range, at, node, lane });
  }

  private refuse(record: ByteRange): void {
    this.facts.unreadableLines++;
    const text = `A record of ${formatBytes(record.length)} is too large or too deeply nested to show. It is in the raw thread.`;
    this.log.add(
      { kind: 'notice', form: 'error', text },
      { record, at: null, node: 0, lane: this.agentId ?? MAIN_LANE },
    );
  }

  /** Subagents of 1.0.x have no id: each is a chain of its own inside the main log. */
  private laneOf(record: JsonObject, node: number): string {
    if (this.agentId !== null) return this.agentId;
    if (record.isSidechain !== true) return MAIN_LANE;
    if (asString(record.agentId)) return asString(record.agentId).slice(0, MAX_LANE_CHARS);
    const lane = this.inlineLanes.get(hashId(asString(record.parentUuid))) ?? `inline-${this.log.nextSeq}`;
    this.inlineLanes.remember(node, lane);
    return lane;
  }

  private noteUsage(record: JsonObject, at: number | null, lane: string | null): void {
    const entry = readUsage(record, at ?? this.facts.updatedAt ?? 0, lane === MAIN_LANE ? this.log.nextSeq : -1);
    if (!entry) return;
    addUsage(this.usage, entry);
    if (lane === MAIN_LANE) this.facts.firstReplyId ||= asString(record.uuid);
  }
}

/** Reads a whole log at once. */
export function parseLog(bytes: Buffer): ParsedBatch & { facts: LogFacts } {
  const parser = new LogParser();
  parser.push(bytes);
  parser.reachEnd();
  return { ...parser.drain(), facts: parser.facts };
}
