import { onTestFinished } from 'vitest';
import { openCore, type Core } from '../../src/main/core';
import { createNodeHost, type Host } from '../../src/main/host';
import { startApp } from '../../src/main/ipc';
import type { ChannelInput, ChannelName, ChannelResult } from '../../src/shared/channels';
import type { Caller } from '../../src/shared/channels/define';
import { unwrap } from '../../src/shared/errors';
import { BUILD_FOLDER, Sandbox } from './sandbox';

/** A sandbox that goes when the test ends. */
export function testSandbox(): Sandbox {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

/** The core, run from source on the test's own thread. */
export function testCore(sandbox: Sandbox, overrides: Partial<Host> = {}): Core {
  const host = createNodeHost(BUILD_FOLDER, sandbox.env);
  const core = openCore({ ...host, paths: { ...host.paths, userHome: sandbox.home }, ...overrides }, 'inline');
  onTestFinished(() => core.close());
  return core;
}

/** The running app, after its first sync, and a typed way to call its channels. */
export async function testApp(sandbox: Sandbox, overrides: Partial<Host> = {}) {
  const core = testCore(sandbox, overrides);
  const dispatch = startApp(core);
  const call = async <Name extends ChannelName>(name: Name, input: ChannelInput<Name>, caller: Caller = 'local') =>
    unwrap(await dispatch(name, input, caller)) as ChannelResult<Name>;
  await call('SYNC_NOW', {});
  return { core, dispatch, call };
}
