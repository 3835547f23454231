import type { ExtractReport, ProbeReport } from './channels/transcripts';
import { formatCount, pluralize } from './format-values';

/** The wording that the command line and the app share. */

export function describeMasking({ masked }: ExtractReport): string {
  return masked === null ? 'Secrets are not masked.' : `${pluralize(masked, 'secret')} masked.`;
}

/** All that a run left alone or took away, a line each. */
export function listRemarks({ carried, kept, removed, orphanImages }: ExtractReport): string[] {
  const adopted = kept.filter(({ reason }) => reason === 'adopted').length;
  return [
    carried.length > 0 && `carried forward: ${pluralize(carried.length, 'transcript')} with no log on this machine`,
    adopted > 0 &&
      `adopted: ${pluralize(adopted, 'transcript')} from cctx, left unchanged and unmasked until the log grows or --rewrite`,
    ...kept.map(({ name, reason }) => reason === 'longer' && `kept (holds more than this machine's log): ${name}`),
    ...removed.map(({ name, reason }) => `removed (${reason}): ${name}`),
    ...orphanImages.map((name) => `orphaned image (kept): ${name}`),
  ].filter((line) => line !== false);
}

export function describeProbe({ sessions, files, userRecords, humanTurns, unreadableLines }: ProbeReport): string {
  const share = userRecords === 0 ? '' : ` (${((100 * humanTurns) / userRecords).toFixed(1)}%)`;
  return [
    `${pluralize(files, 'log')} of ${pluralize(sessions, 'session')}.`,
    `${pluralize(userRecords, 'user record')} gave ${pluralize(humanTurns, 'human turn')}${share}.`,
    ...(unreadableLines > 0 ? [`Lines that could not be read: ${formatCount(unreadableLines)}.`] : []),
  ].join(' ');
}

export function probeGroupsOf(report: ProbeReport) {
  return [
    { title: 'Record types', counts: report.recordTypes, unhandled: report.unhandledRecords },
    { title: 'System subtypes', counts: report.systemSubtypes, unhandled: report.unhandledSubtypes },
    { title: 'Attachment types', counts: report.attachmentTypes, unhandled: report.unhandledAttachments },
    { title: 'Content block types', counts: report.blockTypes, unhandled: report.unhandledBlocks },
  ].filter(({ counts }) => Object.keys(counts).length > 0);
}

export function describeUnhandled(report: ProbeReport): string {
  const names = probeGroupsOf(report).flatMap(({ unhandled }) => unhandled);
  if (names.length === 0) return 'This version handles every type in these logs.';
  return `Not handled by this version, so archived but not shown: ${names.join(', ')}.`;
}
