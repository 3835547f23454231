import { AppError } from '../../shared/errors';
import type { Store } from '../db/store';
import type { Host } from '../host';
import type { WorkerPool } from './pool';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './table';

export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  /** Runs in a pool of its own, in either mode, so that bulk work uses every core and delays no request. */
  isBulk?: boolean;
}

export interface TaskRunner {
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, options?: TaskOptions): Promise<TaskResult<Name>>;
  /** On the calling thread whatever the mode, for a command that needs a result that cannot cross threads. */
  runHere: TaskRunner['run'];
  close(): Promise<void>;
}

export function createTaskRunner(host: Host, store: Store, mode: 'inline' | 'workers'): TaskRunner {
  const pools = new Map<'bulk' | 'requests', Promise<WorkerPool>>();
  let isClosed = false;
  const runHere: TaskRunner['run'] = (name, input, options = {}) => {
    const progress = (done: number, total: number) => {
      if (options.signal?.aborted) throw new AppError('cancelled', 'Cancelled.');
      options.onProgress?.(done, total);
    };
    const context = { store, paths: host.paths, now: host.now(), locale: () => host.locale(), progress };
    return runTask(name, context, input);
  };
  return {
    runHere,
    async run<Name extends TaskName>(
      name: Name,
      input: TaskInput<Name>,
      options: TaskOptions = {},
    ): Promise<TaskResult<Name>> {
      // A client can still be asking while the app quits, and a closed pool would start a thread for it.
      if (isClosed) throw new AppError('cancelled', 'Omniscio is closing.');
      // Workers cannot open a temporary store.
      if (store.isTemporary || (mode === 'inline' && !options.isBulk)) return runHere(name, input, options);
      const purpose = options.isBulk ? 'bulk' : 'requests';
      const pool = pools.get(purpose) ?? import('./pool').then((module) => new module.WorkerPool(host, purpose));
      pools.set(purpose, pool);
      return (await pool).run(name, input, options);
    },
    async close() {
      isClosed = true;
      await Promise.all([...pools.values()].map(async (pool) => (await pool).close()));
    },
  };
}
