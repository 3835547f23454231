import type { ByteRange, MessageOf, SentFile, ToolStatus } from '../../shared/model/message';
import { hashId, imageRefsOf } from './blocks';
import { asNumber, asObject, asString, type JsonObject } from './json';
import type { MessageLog, Place } from './message-log';
import { Recent } from './recent';
import {
  readAnswers,
  readSentFiles,
  refusalFeedback,
  statusOfResult,
  SUBAGENT_TOOLS,
  summarizeCall,
} from './tool-calls';

interface OpenCall {
  message: MessageOf<'tool'>;
  /** For a subagent: a hash of its prompt, which is all that ties an inline one to its call. */
  promptHash?: number;
  /** For a sent file. */
  caption?: string;
  /** For a plan: whether the call held its text. */
  hasPlan?: boolean;
}

interface Outcome {
  status: ToolStatus;
  result: ByteRange;
  agentId?: string;
}

type ReadImage = NonNullable<SentFile['logged']> & { originalSize: number | null };

export interface CallState {
  open: [string, OpenCall][];
  early: [string, Outcome][];
  readImages: [string, ReadImage][];
}

const MAX_OPEN_CALLS = 256;
const MAX_READ_IMAGES = 64;
const PLAIN_TOOLS = /^(?:Bash|PowerShell|Read|Edit|MultiEdit|Write|Grep|Glob|TodoWrite|WebFetch|WebSearch|mcp__.*)$/;

/** Joins tool calls to their results by id, since results come in any order and now and then before their call. */
export class OpenCalls {
  private readonly log: MessageLog;
  private readonly open: Recent<string, OpenCall>;
  private readonly early: Recent<string, Outcome>;
  private readonly readImages: Recent<string, ReadImage>;

  constructor(log: MessageLog, state: CallState | undefined) {
    this.log = log;
    this.open = new Recent(MAX_OPEN_CALLS, state?.open);
    this.early = new Recent(MAX_OPEN_CALLS, state?.early);
    this.readImages = new Recent(MAX_READ_IMAGES, state?.readImages);
  }

  save(): CallState {
    return { open: [...this.open], early: [...this.early], readImages: [...this.readImages] };
  }

  clear(): void {
    for (const waiting of [this.open, this.early, this.readImages]) waiting.clear();
  }

  messages(): MessageOf<'tool'>[] {
    return [...this.open.values()].map((call) => call.message);
  }

  /** Whether a call is waiting whose success means no more than that. */
  isPlain(callId: string): boolean {
    return PLAIN_TOOLS.test(this.open.get(callId)?.message.name ?? '');
  }

  addCall(call: JsonObject, block: number, place: Place): void {
    const id = asString(call.id);
    const name = asString(call.name) || 'Tool';
    const input = asObject(call.input);
    const plan = name === 'ExitPlanMode' ? asString(input.plan) : '';
    if (plan.trim()) this.log.add({ kind: 'reply', text: plan, isPlan: true }, place);
    const text = plan ? '' : summarizeCall(input);
    const message = this.log.add({ kind: 'tool', text, name, status: 'pending', block }, place);
    const outcome = this.early.take(id);
    if (outcome) Object.assign(message, outcome);
    else {
      this.open.remember(id, {
        message,
        promptHash: SUBAGENT_TOOLS.has(name) ? hashId(asString(input.prompt)) : undefined,
        caption: name === 'SendUserFile' ? asString(input.caption) : undefined,
        hasPlan: name === 'ExitPlanMode' ? plan !== '' : undefined,
      });
    }
  }

  addResult(result: JsonObject, record: JsonObject, blocks: JsonObject[], place: Place): void {
    const id = asString(result.tool_use_id);
    const details = asObject(record.toolUseResult);
    const agentId = asString(details.agentId);
    const outcome: Outcome = { status: statusOfResult(result, record), result: place.record };
    if (agentId) outcome.agentId = agentId;
    const call = this.open.take(id);
    if (call) this.log.revise(Object.assign(call.message, outcome));
    else this.early.remember(id, outcome);

    if (outcome.status === 'refused') {
      const text = refusalFeedback(result, record);
      if (text.trim()) this.log.add({ kind: 'prompt', form: 'feedback', text }, place);
    }
    if (outcome.status !== 'ok') return;
    const answers = readAnswers(details);
    if (answers.length > 0) {
      const text = answers.map(({ question, answer, note }) => `${question}\n${answer}\n${note}`.trim()).join('\n\n');
      this.log.add({ kind: 'prompt', form: 'answer', text, answers }, place);
    }
    if (call?.caption !== undefined) this.addSentFiles(details, call.caption, place);
    if (call?.hasPlan === false && asString(details.plan).trim()) {
      this.log.add({ kind: 'reply', text: asString(details.plan), isPlan: true }, place);
    }
    if (call?.message.name === 'Read' && Array.isArray(result.content)) {
      const [image] = imageRefsOf(blocks, place.record, id);
      const originalSize = asNumber(asObject(details.file).originalSize);
      if (image) this.readImages.remember(call.message.text, { ...image, originalSize, isOriginal: false });
    }
  }

  /** Ties an inline subagent to the call whose prompt it opens with. */
  linkSubagent(prompt: string, lane: string): void {
    const promptHash = hashId(prompt);
    const call = [...this.open.values()].find((open) => open.promptHash === promptHash && !open.message.agentId);
    if (call) this.log.revise(Object.assign(call.message, { agentId: lane }));
  }

  private addSentFiles(details: JsonObject, caption: string, place: Place): void {
    const files = readSentFiles(details).map((file): SentFile => {
      const read = this.readImages.get(file.path);
      if (!read) return file;
      const { originalSize, ...image } = read;
      // A file that changed between the reading and the sending is another picture.
      if (file.size !== null && (originalSize ?? image.size) !== file.size) return file;
      return { ...file, logged: { ...image, isOriginal: image.size === file.size } };
    });
    if (files.length > 0) this.log.add({ kind: 'reply', text: asString(details.caption) || caption, files }, place);
  }
}
