import { ChartColumn, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { formatCompact, formatCost, formatCount, formatLocalDate, pluralize } from '../../../shared/format-values';
import { totalTokens, type OverallUsage, type UsageBucket } from '../../../shared/model/usage';
import { useQuery } from '../../api/use-query';
import { PageHeader } from '../../app/PageHeader';
import { IconButton } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import { EmptyState, Loaded } from '../../ui/states';
import { formatDay, useNow } from '../sessions/clock';
import { parseDay, startOfDay } from '../sessions/date-range';
import { nameProjects } from '../sessions/projects';
import { useSessions } from '../sessions/session-store';
import { Chart } from './Chart';
import { Figures, Ranking, TokenKinds, UsageSection } from './usage-parts';

const MEASURES = [
  ['Tokens', 'Tokens'],
  ['Messages', 'Messages'],
  ['Sessions', 'Sessions'],
] as const;

const SPANS = [
  ['30', '30 days'],
  ['90', '90 days'],
  ['all', 'All'],
] as const;

/** A log with a wrong clock must not stretch the chart over decades. */
const MAX_DAYS = 4 * 366;

type Measure = (typeof MEASURES)[number][0];

const VALUE_OF: Record<Measure, (bucket: UsageBucket) => number> = {
  Tokens: (bucket) => totalTokens(bucket.tokens),
  Messages: (bucket) => bucket.messages,
  Sessions: (bucket) => bucket.sessions,
};

export function UsagePage() {
  // Totals over everything are too much work to redo for each message of a running session.
  const query = useQuery(
    'USAGE_OVERALL',
    {},
    useSessions((state) => state.sessions?.length ?? 0),
  );
  return (
    <>
      <PageHeader title="Usage" details="All sessions, with each message counted once">
        <IconButton icon={RefreshCw} label="Refresh" onClick={query.reload} />
      </PageHeader>
      <Loaded query={query}>
        {(usage) =>
          usage.messages > 0 ? (
            <Overview usage={usage} />
          ) : (
            <EmptyState icon={ChartColumn} title="No usage yet">
              <p>It appears once Claude has replied in a session.</p>
            </EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

function Overview({ usage }: { usage: OverallUsage }) {
  const [measure, setMeasure] = useState<Measure>('Tokens');
  const projectNames = nameProjects(usage.byProject.map(({ key }) => key));
  const ranked = (buckets: UsageBucket[], names?: Map<string, string>) =>
    buckets.map((bucket) => ({
      key: bucket.key,
      name: names?.get(bucket.key) ?? bucket.key,
      value: VALUE_OF[measure](bucket),
    }));
  return (
    <div className="page-body">
      <div className="usage usage-page">
        <Figures
          figures={[
            ['Sessions', formatCount(usage.sessions)],
            ['API messages', formatCount(usage.messages)],
            ['Tokens', formatCompact(totalTokens(usage.tokens))],
            ['Recorded cost', usage.costUsd === null ? '—' : formatCost(usage.costUsd)],
          ]}
        />
        <TokenKinds tokens={usage.tokens} />
        <div className="usage-measure">
          <Segmented label="Measure" value={measure} options={MEASURES} onChange={setMeasure} />
        </div>
        <DayChart buckets={usage.byDay} measure={measure} />
        <div className="usage-pair">
          <UsageSection title={`${measure} by project`}>
            <Ranking entries={ranked(usage.byProject, projectNames)} empty="No projects." />
          </UsageSection>
          <UsageSection title={`${measure} by model`}>
            <Ranking entries={ranked(usage.byModel)} empty="No models." />
          </UsageSection>
        </div>
      </div>
    </div>
  );
}

function DayChart({ buckets, measure }: { buckets: UsageBucket[]; measure: Measure }) {
  const [span, setSpan] = useState<(typeof SPANS)[number][0]>('all');
  const today = useNow((now) => startOfDay(now));
  const byDay = new Map(buckets.map((bucket) => [bucket.key, bucket]));
  const active = buckets.map(({ key }) => parseDay(key)).filter((day) => day <= today);
  const last = span === 'all' && active.length > 0 ? Math.max(...active) : today;
  const earliest = startOfDay(last, 1 - (span === 'all' ? MAX_DAYS : Number(span)));
  const first = span === 'all' ? Math.min(startOfDay(last, -13), ...active.filter((day) => day >= earliest)) : earliest;

  const days: { time: number; bucket: UsageBucket | undefined }[] = [];
  for (let time = first; time <= last; time = startOfDay(time, 1)) {
    days.push({ time, bucket: byDay.get(formatLocalDate(time)) });
  }

  const title = `${measure} by day`;
  return (
    <UsageSection title={title} aside={<Segmented label="Period" value={span} options={SPANS} onChange={setSpan} />}>
      <Chart
        label={title}
        shape="bars"
        values={days.map(({ bucket }) => (bucket ? VALUE_OF[measure](bucket) : 0))}
        nameOf={(index) => formatDay(days[index]?.time ?? last)}
        describe={(index) => {
          const bucket = days[index]?.bucket;
          if (!bucket) return <span className="muted">No activity</span>;
          return (
            <>
              <span>{formatCompact(totalTokens(bucket.tokens))} tokens</span>
              <span>{pluralize(bucket.messages, 'message')}</span>
              <span>{pluralize(bucket.sessions, 'session')}</span>
            </>
          );
        }}
      />
    </UsageSection>
  );
}
