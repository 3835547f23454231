import type { Core } from '../core';
import { LiveSync } from '../ingest/live-sync';
import { createAppHandlers } from './app';
import { createArchiveHandlers } from './archive';
import { createDispatch, type Dispatch } from './dispatch';
import { createGoogleHandlers } from './google';
import { createHookHandlers } from './hooks';
import { Jobs } from './jobs';
import { createMobileHandlers } from './mobile';
import { createExportHandlers } from './session/export';
import { createReadHandlers } from './session/read';
import { createShareHandlers } from './share';
import { createTranscriptHandlers } from './transcripts';

/** Starts what runs for as long as the app does, and returns the way in for its hosts. It all ends with `core.close()`. */
export function startApp(core: Core): Dispatch {
  const liveSync = new LiveSync(core);
  core.onClose(() => liveSync.stop());
  const jobs = new Jobs(core);
  const handlers = {
    ...createAppHandlers(core, jobs, liveSync),
    ...createReadHandlers(core),
    ...createExportHandlers(core),
    ...createArchiveHandlers(core, liveSync),
    ...createTranscriptHandlers(core),
    ...createHookHandlers(core),
    ...createGoogleHandlers(core),
    ...createShareHandlers(core),
    ...createMobileHandlers(core, (...request) => dispatch(...request)),
  };
  const dispatch: Dispatch = createDispatch(handlers, jobs);
  return dispatch;
}
