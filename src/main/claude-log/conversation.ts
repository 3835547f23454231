import { stripToolLinesFenceAware } from '../../shared/agent-content-markers';
import { MAIN_LANE, type ByteRange, type Message, type MessageBody, type MessageOf } from '../../shared/model/message';
import { blocksOf, hashId, imageRefsOf, textsOf } from './blocks';
import { Branches, emptyBranchState, type BranchState } from './branches';
import { isClient } from './client-version';
import { cleanSummary, readBoundary } from './compaction';
import { asNumber, asObject, asString, type JsonObject } from './json';
import type { MessageLog, Place } from './message-log';
import { OpenCalls, type CallState } from './open-calls';
import { emptyQueueState, PromptQueue, type QueueState } from './prompt-queue';
import { readSystemRecord } from './system-records';
import { SYNTHETIC_MODEL } from './usage';
import { isClientCommand, opensLocalCommand, readUserText, typedText } from './user-text';

export interface ConversationState {
  calls?: CallState;
  branches: BranchState;
  queue: QueueState;
  version: string;
  /** A slash command that becomes a prompt if Claude answers it. */
  command: Message | null;
  /** A compaction whose summary has not come yet. */
  boundary: MessageOf<'compaction'> | null;
}

const FILLER_REPLIES = new Set(['No response requested.', '(no content)']);
const NO_LEAF = /^[0-]+$/;

export function emptyConversationState(): ConversationState {
  return { branches: emptyBranchState(), queue: emptyQueueState(), version: '', command: null, boundary: null };
}

/** Turns records into the messages that the person saw. */
export class Conversation {
  private readonly log: MessageLog;
  private readonly state: ConversationState;
  private readonly calls: OpenCalls;
  private readonly branches: Branches;
  private readonly queue: PromptQueue;

  constructor(log: MessageLog, state: ConversationState) {
    this.log = log;
    this.state = state;
    this.calls = new OpenCalls(log, state.calls);
    this.queue = new PromptQueue(state.queue);
    this.branches = new Branches(state.branches, (change) => {
      const held = [...this.calls.messages(), state.command, state.boundary];
      log.rewind(
        change,
        held.filter((message) => message !== null),
      );
    });
  }

  save(): ConversationState {
    return { ...this.state, calls: this.calls.save() };
  }

  dropPending(): void {
    this.calls.clear();
    Object.assign(this.state.queue, emptyQueueState());
  }

  readonly isPlainCall = (callId: string): boolean => this.calls.isPlain(callId);

  add(record: JsonObject, place: Place): void {
    this.state.version = asString(record.version) || this.state.version;
    const blocks = record.type === 'user' ? blocksOf(record) : [];
    const isSpoken = record.type === 'user' && record.isMeta !== true && record.isCompactSummary !== true;
    const hasResults = blocks.some((block) => block.type === 'tool_result');
    const body = isSpoken && !hasResults ? readSpoken(blocks, record, place.record) : null;
    if (place.lane === MAIN_LANE && !this.placeInTree(record, place, body)) return;

    switch (record.type) {
      case 'assistant':
        return this.addAssistant(record, place);
      case 'user':
        if (record.isCompactSummary === true) return this.addSummary(blocks, place);
        return hasResults ? this.addResults(record, blocks, place) : this.addSpoken(body, record, place);
      case 'system':
        return this.addSystem(record, place);
      case 'attachment':
        return this.addAttachment(record, place);
      case 'queue-operation':
        return this.addQueueOperation(record, place);
      case 'last-prompt':
        if (record.explicit === true && NO_LEAF.test(asString(record.leafUuid))) this.branches.addRewindMarker();
    }
  }

  /** Returns false for a record that only repeats an earlier one. */
  private placeInTree(record: JsonObject, { node, at }: Place, body: MessageBody | null): boolean {
    const isTyped =
      body?.kind === 'prompt' && (body.form !== 'shell' || isClient(this.state.version, 'withChainedCommands'));
    if (node === 0 && !isTyped) return true;
    const treeNode = { node, parent: hashId(asString(record.parentUuid)), at };
    const textHash = isTyped ? hashId(body.text) : null;
    if (this.branches.isReplay(treeNode, textHash)) return false;
    if (opensLocalCommand(record)) this.branches.addLocalCommand(treeNode, this.log.nextSeq);
    else if (textHash === null) this.branches.addNode(treeNode);
    else {
      const index = asNumber(asObject(record.turnPosition).promptIndex);
      this.branches.addPrompt({ ...treeNode, seq: this.log.nextSeq, textHash, index });
    }
    return true;
  }

  private addAssistant(record: JsonObject, place: Place): void {
    const blocks = blocksOf(record);
    if (record.isApiErrorMessage === true) {
      this.acceptCommand(place);
      this.log.add({ kind: 'notice', form: 'error', text: textsOf(blocks).join('\n') || 'API error' }, place);
      return;
    }
    const isSynthetic = asObject(record.message).model === SYNTHETIC_MODEL;
    blocks.forEach((block, index) => {
      const text = asString(block.text);
      if (block.type === 'text' && (text.trim() === '' || (isSynthetic && FILLER_REPLIES.has(text)))) return;
      this.acceptCommand(place);
      if (block.type === 'text') {
        this.log.add({ kind: stripToolLinesFenceAware(text) === '' ? 'output' : 'reply', text }, place);
      } else if (block.type === 'tool_use' || block.type === 'server_tool_use') {
        this.calls.addCall(block, index, place);
      } else if (block.type === 'thinking' && asString(block.thinking).trim()) {
        this.log.add({ kind: 'thinking', text: '', block: index }, place);
      }
    });
  }

  private acceptCommand(place: Place): void {
    const { command } = this.state;
    if (!command || place.lane !== MAIN_LANE) return;
    this.log.revise({ ...command, kind: 'prompt', form: 'command' });
    this.state.command = null;
  }

  private addSpoken(body: MessageBody | null, record: JsonObject, place: Place): void {
    if (!body) return;
    const message = this.log.add(body, place);
    if (place.lane !== MAIN_LANE) {
      if (!record.parentUuid) this.calls.linkSubagent(textsOf(blocksOf(record)).join('\n'), place.lane);
      return;
    }
    if (body.kind === 'prompt') this.queue.addTyped(body.text);
    // A command's own output leaves it waiting; anything else that Claude could answer does not.
    if (body.kind === 'notice' && body.form === 'info') return;
    const mayPrompt = body.kind === 'notice' && body.form === 'command' && !isClientCommand(body.text);
    this.state.command = mayPrompt ? message : null;
  }

  private addResults(record: JsonObject, blocks: JsonObject[], place: Place): void {
    if (place.lane === MAIN_LANE) this.state.command = null;
    const firstSeq = this.log.nextSeq;
    for (const block of blocks) {
      if (block.type !== 'tool_result') continue;
      // What the record itself says becomes a message once, however many results it holds.
      const unsaid = this.log.nextSeq === firstSeq ? record : { toolDenialKind: record.toolDenialKind };
      this.calls.addResult(block, unsaid, blocks, place);
    }
    if (record.isMeta === true || blocks.every((block) => block.type === 'tool_result')) return;
    // The client adds this line beside the result of a tool search.
    const note = readSpoken(
      blocks.filter((block) => block.text !== 'Tool loaded.'),
      record,
      place.record,
    );
    if (note) this.log.add(note.kind === 'prompt' ? { ...note, form: 'feedback' } : note, place);
  }

  private addSystem(record: JsonObject, place: Place): void {
    const body = readSystemRecord(record);
    if (!body) return;
    const message = this.log.add(body, place);
    if (message.kind === 'compaction') this.state.boundary = message;
    // Output logged this way follows a command that was not passed on to Claude.
    if (record.subtype === 'local_command') this.state.command = null;
  }

  private addSummary(blocks: JsonObject[], place: Place): void {
    const text = cleanSummary(textsOf(blocks).join('\n'));
    const { boundary } = this.state;
    this.state.boundary = null;
    if (boundary?.lane === place.lane) this.log.revise({ ...boundary, text, summaryRecord: place.record });
    else this.log.add({ ...readBoundary({}), text }, place);
  }

  private addAttachment(record: JsonObject, place: Place): void {
    const attachment = asObject(record.attachment);
    if (attachment.type !== 'queued_command' || attachment.isMeta === true) return;
    const body = readSpoken(blocksOf(record), attachment, place.record);
    if (body?.kind !== 'prompt') {
      if (body) this.log.add(body, place);
    } else if (this.queue.addAttachment(body.text)) {
      this.log.add({ ...body, form: 'mid-turn' }, place);
    }
  }

  private addQueueOperation(record: JsonObject, place: Place): void {
    const blocks = blocksOf(record);
    if (record.operation === 'enqueue') {
      const body = readSpoken(blocks, record, place.record);
      const isPrompt = body?.kind === 'prompt' && !isClientCommand(body.text);
      this.queue.enqueue({ body: isPrompt ? { ...body, form: 'mid-turn' } : null, record: place.record, at: place.at });
      return;
    }
    const delivered = this.queue.apply(record, typedText(textsOf(blocks)), this.state.version);
    if (delivered?.body) this.log.add({ ...delivered.body }, { ...place, record: delivered.record, at: delivered.at });
  }
}

/** Reads what may be the person's words, with the images that they pasted. */
function readSpoken(blocks: JsonObject[], record: JsonObject, range: ByteRange): MessageBody | null {
  const body = readUserText(textsOf(blocks), record);
  if (body?.kind !== 'prompt') return body;
  const images = imageRefsOf(blocks, range);
  if (images.length > 0) return { ...body, images };
  if (body.text.trim() !== '') return body;
  return blocks.some((block) => block.type === 'document') ? { ...body, text: '[attached document]' } : null;
}
