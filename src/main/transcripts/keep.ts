import type { KeptReason } from '../../shared/channels/transcripts';
import { cleanText } from '../../shared/clean-text';
import { MAIN_LANE } from '../../shared/model/message';
import { archivedChunks } from '../archive/blocks';
import { LineSplitter, parseLine } from '../claude-log/lines';
import { searchableTextsOf } from '../claude-log/payloads';
import { getFile } from '../db/queries-archive';
import { getMessageShapes, getSessionHistory } from '../db/queries-messages';
import type { Store } from '../db/store';
import { compareWithLog } from './adoption';
import type { FolderEntry } from './ledger';
import type { ListedSession } from './sessions';

/** Why a transcript must stay as it is, if it must. It is told from the file alone, so it holds in any clone. */
export function reasonToKeep(
  store: Store,
  session: ListedSession,
  { entry, body }: { entry: FolderEntry; body: string },
  rewrite: boolean,
): KeptReason | null {
  const thread = { fileId: session.fileId, lane: MAIN_LANE };
  if (entry.logRecords === null) {
    const age = compareWithLog(body, getSessionHistory(store, thread), (lines) => logHolds(store, session, lines));
    if (age === 'shorter') return 'longer';
    return age === 'same' && !rewrite ? 'adopted' : null;
  }
  if (session.records < entry.logRecords) return 'longer';
  if (session.turns >= entry.turns || rewrite) return null;
  // Only a rewind takes turns away from a growing log. Otherwise this is a copy that went another way.
  return getMessageShapes(store, thread).some((message) => message.isRewound) ? null : 'longer';
}

/** Looks in every record, since cctx also prints what we do not count as conversation. */
function logHolds(store: Store, { fileId }: ListedSession, timesByLine: Map<string, number>): boolean {
  const missing = new Map(timesByLine);
  const splitter = new LineSplitter(0, (bytes) => {
    const record = missing.size > 0 && parseLine(bytes);
    const lines = (record ? searchableTextsOf(record) : []).flatMap((text) => cleanText(text).split('\n'));
    for (const line of lines.map((text) => text.trim())) {
      const times = missing.get(line) ?? 0;
      if (times > 1) missing.set(line, times - 1);
      else missing.delete(line);
    }
  });
  const file = getFile(store, fileId);
  for (const chunk of file ? archivedChunks(store, file) : []) splitter.push(chunk);
  splitter.endLine();
  return missing.size === 0;
}
