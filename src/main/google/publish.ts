import type { GoogleDocsOutcome } from '../../shared/channels/google';
import { AppError } from '../../shared/errors';
import { pluralize } from '../../shared/format-values';
import type { Core } from '../core';
import { recordExport } from '../db/queries-export-history';
import type { OutgoingRequest } from '../export/prepare-outgoing';
import { toAppError } from '../failures';
import type { Host } from '../host';
import type { TaskOptions } from '../tasks/runner';
import { HOW_TO_SIGN_IN, readGrant, type Grant } from './account';
import { connect } from './connection';
import { explainFailure, readFailure } from './failures';
import { Upload } from './upload';

/** Makes a new Doc of the whole thread. If one of several parts fails, those before it are deleted again. */
export async function publishToGoogleDocs(
  core: Core,
  request: OutgoingRequest,
  { signal, onProgress }: TaskOptions,
): Promise<GoogleDocsOutcome> {
  const { host } = core;
  const grant = await readGrant(host);
  if (!grant) throw new AppError('failed', `Omniscio is not signed in to Google. ${HOW_TO_SIGN_IN}`);
  const connection = connectAs(host, grant, signal);
  const made: { name: string; id: string }[] = [];
  try {
    // Before the building, so that being offline or signed out is known at once.
    await connection.oauth.getAccessToken();
    // Building is the first half of the progress, and uploading the second.
    const building = { signal, onProgress: (done: number, total: number) => onProgress?.(done, 2 * total) };
    const { files, sessionId, ...outcome } = await core.tasks.run('buildGoogleDocs', request, building);
    for (const [index, file] of files.entries()) {
      const onSent = (bytes: number) =>
        onProgress?.(files.length + index + bytes / file.bytes.length, 2 * files.length);
      made.push({ name: file.name, id: await new Upload(connection, file, onSent).run() });
    }
    const byteLength = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    recordExport(core.store, { at: host.now(), sessionId, destination: 'Google Docs', byteLength });
    const docs = made.map(({ name, id }) => ({ name, url: docUrl(id) }));
    return { ...outcome, byteLength, docs };
  } catch (error) {
    if (readFailure(error)?.reason === 'invalid_grant') await dropGrant(host, grant);
    const failure = signal?.aborted ? new AppError('cancelled', 'Cancelled.') : toAppError(explainFailure(error));
    const leftCount = await deleteDocs(host, grant, made);
    if (leftCount === 0) throw failure;
    throw new AppError('failed', `${failure.message} Your Drive still holds ${pluralize(leftCount, 'part')} of it.`);
  }
}

function connectAs(host: Host, grant: Grant, signal?: AbortSignal) {
  const connection = connect(host.services, grant, signal);
  connection.oauth.setCredentials({ refresh_token: grant.refreshToken });
  return connection;
}

function docUrl(id: string): string {
  return `https://docs.google.com/document/d/${encodeURIComponent(id)}/edit`;
}

async function dropGrant(host: Host, dead: Grant): Promise<void> {
  // Another process may have signed in again meanwhile.
  if ((await readGrant(host))?.refreshToken === dead.refreshToken) await host.secrets.remove('google-grant');
}

/** Returns how many are left. It has a connection of its own, since the export's may have been cancelled. */
async function deleteDocs(host: Host, grant: Grant, docs: { id: string }[]): Promise<number> {
  const { drive } = connectAs(host, grant);
  const results = await Promise.allSettled(docs.map(({ id }) => drive.files.delete({ fileId: id })));
  return results.filter(({ status }) => status === 'rejected').length;
}
