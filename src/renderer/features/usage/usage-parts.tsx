import { useState, type ReactNode } from 'react';
import type { TokenUsage } from '../../../shared/model/session';
import { totalTokens } from '../../../shared/model/usage';
import { formatCompact, formatCount } from '../../../shared/format-values';
import { Button } from '../../ui/Button';
import './usage.css';

export function Figures({ figures }: { figures: [name: string, value: string][] }) {
  return (
    <dl className="usage-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function UsageSection({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="usage-section">
      <div className="usage-section-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

const TOKEN_KINDS = [
  ['input', 'Input'],
  ['output', 'Output'],
  ['cacheWrite', 'Cache write'],
  ['cacheRead', 'Cache read'],
] as const;

export function TokenKinds({ tokens }: { tokens: TokenUsage }) {
  return (
    <UsageSection title="Tokens by kind">
      <div className="token-bar" aria-hidden>
        {TOKEN_KINDS.map(
          ([kind]) =>
            tokens[kind] > 0 && (
              <span key={kind} data-kind={kind} style={{ flexGrow: (100 * tokens[kind]) / totalTokens(tokens) }} />
            ),
        )}
      </div>
      <dl className="token-legend">
        {TOKEN_KINDS.map(([kind, name]) => (
          <div key={kind} data-kind={kind}>
            <dt>{name}</dt>
            <dd>{formatCount(tokens[kind])}</dd>
          </div>
        ))}
      </dl>
    </UsageSection>
  );
}

interface Ranked {
  name: string;
  /** The unshortened name. */
  key: string;
  value: number;
}

const SHORT_RANKING = 8;

/** Horizontal bars, the largest first. */
export function Ranking({ entries, empty }: { entries: Ranked[]; empty: string }) {
  const [isWhole, setIsWhole] = useState(false);
  const sorted = entries.toSorted((a, b) => b.value - a.value);
  const largest = sorted[0]?.value || 1;
  if (entries.length === 0) return <p className="muted">{empty}</p>;
  return (
    <div>
      <ul className="plain-list ranking">
        {(isWhole ? sorted : sorted.slice(0, SHORT_RANKING)).map(({ key, name, value }) => (
          <li key={key}>
            <span className="ranking-bar" style={{ width: `${(100 * value) / largest}%` }} />
            <span className="truncate grow" title={key}>
              {name}
            </span>
            <span title={formatCount(value)}>{formatCompact(value)}</span>
          </li>
        ))}
      </ul>
      {entries.length > SHORT_RANKING && (
        <Button variant="ghost" onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${formatCount(entries.length)}`}
        </Button>
      )}
    </div>
  );
}
