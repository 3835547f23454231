import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { formatCompact } from '../../../shared/format-values';
import './chart.css';

interface ChartProps {
  label: string;
  shape: 'bars' | 'area';
  values: number[];
  /** The name of a position along the bottom: a day, a turn. */
  nameOf: (index: number) => string;
  describe: (index: number) => ReactNode;
  /** A dashed line is drawn before each of these positions. */
  marks?: number[];
  onChoose?: (index: number) => void;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** One series, read out by pointer or arrow keys. A single path keeps thousands of points cheap. */
export function Chart({ label, shape, values, nameOf, describe, marks = [], onChoose }: ChartProps) {
  const [pointed, setPointed] = useState<number | null>(null);
  const count = values.length;
  const clamp = (index: number) => Math.max(0, Math.min(count - 1, index));
  const current = clamp(pointed ?? count - 1);
  const top = roundUp(values.reduce((a, b) => Math.max(a, b), 0));
  const heights = values.map((value) => (100 * value) / top);
  const line = `M0 ${100 - (heights[0] ?? 0)}${heights.map((height, x) => `L${x + 0.5} ${100 - height}`).join('')}H${count}`;
  const barWidth = count > 150 ? 1 : Math.min(0.72, count / 24);
  const bars = heights.map((height, x) =>
    height > 0 ? `M${x + (1 - barWidth) / 2} 100V${100 - Math.max(height, 1)}h${barWidth}V100z` : '',
  );

  function indexAt(event: Pick<PointerEvent, 'currentTarget' | 'clientX'>) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return clamp(Math.floor(((event.clientX - left) / width) * count));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (step) setPointed(clamp(current + step));
    else if (event.key === 'Enter') onChoose?.(current);
    else return;
    event.preventDefault();
  }

  return (
    <div className="chart">
      <div className="chart-scale" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatCompact(value)}</span>
        ))}
      </div>
      <div
        className="chart-plot"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold the drawing
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={count - 1}
        aria-valuenow={current}
        aria-valuetext={`${nameOf(current)}: ${formatCompact(values[current] ?? 0)}`}
        onPointerDown={(event) => setPointed(indexAt(event))}
        onPointerMove={(event) => setPointed(indexAt(event))}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setPointed(null)}
        onBlur={() => setPointed(null)}
        onKeyDown={onKeyDown}
        onDoubleClick={(event) => onChoose?.(indexAt(event))}
      >
        <svg viewBox={`0 0 ${count} 100`} preserveAspectRatio="none" aria-hidden>
          <path className="chart-grid" d={`M0 0H${count}M0 50H${count}M0 100H${count}`} />
          {shape === 'bars' && <path className="chart-bars" d={bars.join('')} />}
          {shape === 'area' && <path className="chart-area" d={`${line}V100H0z`} />}
          {shape === 'area' && <path className="chart-line" d={line} />}
          <path className="chart-marks" d={marks.map((x) => `M${x} 0V100`).join('')} />
          {pointed !== null && <path className="chart-cursor" d={`M${current + 0.5} 0V100`} />}
        </svg>
        {pointed !== null && (
          <div
            className="chart-readout"
            data-side={current < count / 2 ? 'right' : 'left'}
            style={{ left: `${(100 * (current + 0.5)) / count}%` }}
          >
            <strong>{nameOf(current)}</strong>
            {describe(current)}
          </div>
        )}
      </div>
      <div className="chart-axis" aria-hidden>
        {[...new Set(count > 6 ? [0, Math.floor(count / 2), count - 1] : [0, count - 1])].map((index) => (
          <span key={index}>{nameOf(index)}</span>
        ))}
      </div>
    </div>
  );
}

/** The next round number whose half is round too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return unit * ([2, 4, 6, 8].find((steps) => steps * unit >= value) ?? 10);
}
