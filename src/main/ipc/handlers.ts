import type * as v from 'valibot';
import type { ChannelName, ChannelResult, CHANNELS } from '../../shared/channels';
import type { Caller } from '../../shared/channels/define';
import type { TaskOptions } from '../tasks/runner';

export interface Call {
  caller: Caller;
  /** Pass it to a task. Where the input has a `jobId`, it reports `JOB_PROGRESS` and obeys `JOB_CANCEL`. */
  job: TaskOptions;
}

type Handler<Name extends ChannelName> = (
  input: v.InferOutput<(typeof CHANNELS)[Name]['input']>,
  call: Call,
) => ChannelResult<Name> | Promise<ChannelResult<Name>>;

/** The handlers for one group of channels, as in `Handlers<typeof sessionChannels>`. */
export type Handlers<Group = typeof CHANNELS> = { [Name in keyof Group & ChannelName]: Handler<Name> };
