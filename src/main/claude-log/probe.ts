import type { ProbeReport } from '../../shared/channels/transcripts';
import { shorten } from '../../shared/format-values';
import { asArray, asObject, asString, type JsonObject } from './json';
import { LineSplitter, parseLine } from './lines';
import { HANDLED, UNTYPED } from './probe-types';

type Group = keyof typeof HANDLED;
type Total = 'sessions' | 'files' | 'humanTurns' | 'unreadableLines';

const MAX_NAME_CHARS = 80;
/** Real logs have a few dozen types in each group. Any further ones are counted together. */
const MAX_NAMES = 1000;

/** Counts the types that logs are made of, to show when Claude Code starts writing a new one. */
export class Probe {
  private readonly totals: Record<Total, number> = { sessions: 0, files: 0, humanTurns: 0, unreadableLines: 0 };
  private readonly counts: Record<Group, Map<string, number>> = {
    recordTypes: new Map(),
    systemSubtypes: new Map(),
    attachmentTypes: new Map(),
    blockTypes: new Map(),
  };

  addSession(humanTurns: number): void {
    this.totals.sessions++;
    this.totals.humanTurns += humanTurns;
  }

  addLog(chunks: Iterable<Buffer>): void {
    this.totals.files++;
    const lines = new LineSplitter(0, (bytes) => {
      const record = parseLine(bytes);
      if (record) this.addRecord(record);
      else this.totals.unreadableLines++;
    });
    for (const chunk of chunks) lines.push(chunk);
    lines.endIfComplete();
  }

  merge(other: ProbeReport): void {
    // `Object.keys` forgets the key types of these two records.
    for (const total of Object.keys(this.totals) as Total[]) this.totals[total] += other[total];
    for (const group of Object.keys(this.counts) as Group[]) {
      for (const [name, count] of Object.entries(other[group])) this.count(group, name, count);
    }
  }

  report(): ProbeReport {
    const tally = (group: Group) =>
      Object.fromEntries([...this.counts[group]].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1)));
    const unhandled = (group: Group) =>
      [...this.counts[group].keys()].filter((name) => !HANDLED[group].has(name)).sort();
    return {
      ...this.totals,
      userRecords: this.counts.recordTypes.get('user') ?? 0,
      recordTypes: tally('recordTypes'),
      systemSubtypes: tally('systemSubtypes'),
      attachmentTypes: tally('attachmentTypes'),
      blockTypes: tally('blockTypes'),
      unhandledRecords: unhandled('recordTypes'),
      unhandledSubtypes: unhandled('systemSubtypes'),
      unhandledAttachments: unhandled('attachmentTypes'),
      unhandledBlocks: unhandled('blockTypes'),
    };
  }

  private addRecord(record: JsonObject): void {
    this.count('recordTypes', record.type);
    if (record.type === 'system') this.count('systemSubtypes', record.subtype);
    if (record.type === 'attachment') this.count('attachmentTypes', asObject(record.attachment).type);
    if (record.type !== 'user' && record.type !== 'assistant') return;
    for (const block of asArray(asObject(record.message).content).map(asObject)) {
      this.count('blockTypes', block.type);
      for (const inner of asArray(block.content)) this.count('blockTypes', asObject(inner).type);
    }
  }

  private count(group: Group, type: unknown, times = 1): void {
    const counts = this.counts[group];
    let name = asString(type);
    if (!counts.has(name)) name = shorten(name, MAX_NAME_CHARS) || UNTYPED;
    if (!counts.has(name) && counts.size >= MAX_NAMES) name = '(others)';
    counts.set(name, (counts.get(name) ?? 0) + times);
  }
}
