import { join } from 'node:path';
import type { HooksStatus } from '../../shared/channels/hooks';
import { asObject } from '../claude-log/json';
import type { Core } from '../core';
import { readSettings, updateSettings } from '../db/queries-settings';
import { toAppError } from '../failures';
import type { Host } from '../host';
import { ClaudeSettings } from './claude-settings';
import { listRuns } from './journal';
import { hookCommand, writeLauncher } from './launcher';

const FAILURES_SHOWN = 10;

export async function installHooks({ host, store }: Core, writesSnapshots: boolean): Promise<void> {
  await writeLauncher(host);
  const settings = new ClaudeSettings(settingsPathOf(host));
  settings.addHooks(hookCommand(host));
  await settings.save();
  updateSettings(store, { hookSnapshots: writesSnapshots, hooksOfferDismissed: true });
}

/** Returns whether any were installed. The launcher stays, since the plugin uses it too. */
export function uninstallHooks(host: Host): Promise<boolean> {
  const settings = new ClaudeSettings(settingsPathOf(host));
  settings.removeHooks();
  return settings.save();
}

/** Without a store, as when it is damaged, the failures can still be listed. */
export async function readHooksStatus({ host, store }: Pick<Core, 'host'> & Partial<Core>): Promise<HooksStatus> {
  const runs = listRuns(host.paths.data);
  const status: HooksStatus = {
    isInstalled: false,
    isPluginEnabled: false,
    writesSnapshots: store ? readSettings(store).hookSnapshots : false,
    settingsPath: settingsPathOf(host),
    problem: null,
    lastRun: runs[0] ?? null,
    failures: runs.filter(({ outcome }) => outcome === 'failed').slice(0, FAILURES_SHOWN),
  };
  try {
    const { hasHooks, values } = new ClaudeSettings(status.settingsPath);
    status.isInstalled = hasHooks;
    status.isPluginEnabled = Object.entries(asObject(values.enabledPlugins)).some(
      ([name, isEnabled]) => name.startsWith('omniscio@') && isEnabled === true,
    );
    if (values.disableAllHooks === true) {
      status.problem = `No hook runs: "disableAllHooks" is set in ${status.settingsPath}.`;
    }
    await writeLauncher(host);
  } catch (error) {
    status.problem = toAppError(error).message;
  }
  return status;
}

function settingsPathOf({ paths }: Host): string {
  return join(paths.claudeConfig, 'settings.json');
}
