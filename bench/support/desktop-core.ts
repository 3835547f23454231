import { openCore } from '../../src/main/core';
import { createNodeHost } from '../../src/main/host';
import { startApp } from '../../src/main/ipc';
import { unwrap } from '../../src/shared/errors';

/** The core as the desktop shell starts it, with a Save dialog that always answers `savePath`. */
export function startDesktopCore(buildFolder: string, env: NodeJS.ProcessEnv, savePath: string) {
  const desktop = {
    chooseSavePath: async () => savePath,
    chooseFolder: async () => null,
    writeClipboard: async () => {},
  };
  const host = createNodeHost(buildFolder, env);
  const core = openCore({ ...host, paths: { ...host.paths, userHome: env.HOME ?? '' }, desktop }, 'workers');
  const dispatch = startApp(core);
  return {
    call: async (channel: string, input: object) =>
      unwrap(structuredClone(await dispatch(channel, structuredClone(input), 'desktop'))),
    close: () => core.close(),
  };
}
