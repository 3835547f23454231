import { MAIN_LANE } from '../../shared/model/message';
import { speakerOf, TurnCounter } from '../../shared/visibility';
import { readJsonFile } from '../archive/side-files';
import { loggedTitle, type LogFacts } from '../claude-log/facts';
import { customTitleName, readCustomTitle } from '../claude-log/layout';
import { titleFromPrompts } from '../claude-log/title';
import type { ArchivedFile } from '../db/queries-archive';
import { getMessagesOfKinds, pageMessageShapes } from '../db/queries-messages';
import { saveSessionRow } from '../db/queries-session-rows';
import type { Store } from '../db/store';
import { normalizeProjectPath, repositoryOf } from './project-paths';

const PROMPTS_TRIED_FOR_TITLE = 5;

/** Writes the row that lists a main log, from its messages as they now stand. */
export function settleSession(store: Store, file: ArchivedFile, facts: LogFacts): void {
  const { id: fileId, sessionId, folder } = file;
  const thread = { fileId, lane: MAIN_LANE };
  const turns = new TurnCounter();
  let isCompacted = false;
  for (const shapes of pageMessageShapes(store, thread)) {
    for (const shape of shapes) turns.add(speakerOf(shape, MAIN_LANE));
    isCompacted ||= shapes.some((shape) => shape.kind === 'compaction');
  }
  const title = loggedTitle(facts) || readCustomTitle(readJsonFile(store, sessionId, customTitleName(sessionId)));
  const projectPath = normalizeProjectPath(facts.cwd);
  saveSessionRow(store, {
    fileId,
    sessionId,
    folder,
    title,
    firstPrompt: title ? '' : titleFromPrompts(getMessagesOfKinds(store, thread, ['prompt'], PROMPTS_TRIED_FOR_TITLE)),
    projectPath,
    repositoryPath: normalizeProjectPath(facts.worktreeOrigin) || repositoryOf(projectPath),
    startedAt: facts.startedAt ?? file.writtenAt,
    updatedAt: facts.updatedAt ?? file.writtenAt,
    turns: turns.count,
    hasConversation: turns.count > 0 || isCompacted,
    facts,
  });
}
