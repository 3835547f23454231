import { CODE_COLOURS, COLOURS } from '../document/design';

const LIGHT = { page: 'ffffff', ...COLOURS, ...CODE_COLOURS };

const DARK: typeof LIGHT = {
  page: '16171b',
  text: 'e4e6ea',
  muted: '9ba2ad',
  line: '363942',
  panel: '1f2127',
  inlineCode: '2a2d35',
  link: '7db4ff',
  you: 'a9a8fb',
  youPanel: '22223a',
  claude: 'eb9a75',
  summary: '9ba2ad',
  keyword: 'ff8b9a',
  string: '8ad6a2',
  comment: '939ba7',
  number: '82bfff',
  title: 'cfaaff',
  type: 'f4b775',
  attribute: '76d0e0',
  added: '8ad6a2',
  removed: 'ff9a94',
};

const variables = (colours: typeof LIGHT) =>
  Object.entries(colours)
    .map(([name, colour]) => `--${name}: #${colour};`)
    .join(' ');

const tokenRules = Object.keys(CODE_COLOURS).map((kind) => `pre .${kind} { color: var(--${kind}); }`);

export const STYLESHEET = `
:root { color-scheme: light; ${variables(LIGHT)} }
@media screen and (prefers-color-scheme: dark) { :root { color-scheme: dark; ${variables(DARK)} } }
* { box-sizing: border-box; }
html { background: var(--page); color: var(--text); -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
body { max-width: 50rem; margin: 0 auto; padding: clamp(1.5rem, 6vw, 4rem) clamp(1rem, 4vw, 2rem);
  font: 1rem/1.6 system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif; overflow-wrap: break-word; tab-size: 4; }
h1, h2, h3, h4, h5, h6 { margin: 1.4em 0 0.5em; font-weight: 650; line-height: 1.25; break-after: avoid; }
h1 { margin: 0 0 1.25rem; font-size: clamp(1.5rem, 5vw, 2rem); letter-spacing: -0.015em; }
h3 { font-size: 1.35rem; } h4 { font-size: 1.18rem; } h5 { font-size: 1.05rem; } h6 { font-size: 1rem; }
p, ul, ol, pre, blockquote, .table { margin: 0.75em 0; }
a { color: var(--link); text-underline-offset: 0.15em; }
hr { margin: 1.5em 0; border: 0; border-top: 1px solid var(--line); }
img { display: block; max-width: 100%; height: auto; border-radius: 6px; break-inside: avoid; }
body > header { padding-bottom: 1.5rem; border-bottom: 1px solid var(--line); }
dl { display: flex; flex-wrap: wrap; gap: 0.6rem 2rem; margin: 0; font-size: 0.9rem; }
dl > div { min-width: 0; }
dt { color: var(--muted); font-size: 0.8rem; }
dd { margin: 0; }
nav { margin-top: 1rem; font-size: 0.9rem; }
nav summary { padding: 0.4rem 0; color: var(--muted); cursor: pointer; }
nav a { display: block; padding: 0.2rem 0; text-decoration: none; }
section { margin-top: 2rem; scroll-margin-top: 1rem; }
section > header { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; margin-bottom: 0.5rem; break-after: avoid; }
h2 { margin: 0; color: var(--summary); font-size: 0.95rem; }
.you h2 { color: var(--you); }
.claude h2 { color: var(--claude); }
time, footer { color: var(--muted); font-size: 0.8rem; }
.you > div { padding: 0.75rem 1rem; border-left: 3px solid var(--you); border-radius: 0 8px 8px 0; background: var(--youPanel); }
section > div > :first-child, blockquote > :first-child { margin-top: 0; }
section > div > :last-child, blockquote > :last-child { margin-bottom: 0; }
.typed { white-space: pre-wrap; unicode-bidi: plaintext; }
.placeholder { padding: 0.6rem 0.9rem; border: 1px dashed var(--muted); border-radius: 6px; color: var(--muted); font-style: italic; }
ul, ol { padding-inline-start: 1.6em; }
li > p, li > ul, li > ol { margin: 0.25em 0; }
li > p { text-align: left; }
[dir="rtl"] > li > p, .table[dir="rtl"] :is(th, td):not(.center) { text-align: right; }
li::marker { color: var(--muted); }
.task { list-style: none; }
.task > span { float: inline-start; margin-inline-start: -1.3em; }
blockquote { padding-left: 1rem; border-left: 3px solid var(--line); color: var(--muted); }
${':is(li, blockquote) '.repeat(6)}:is(ul, ol, blockquote) { padding-inline-start: 0.2em; list-style-position: inside; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--inlineCode); white-space: pre-wrap;
  direction: ltr; unicode-bidi: isolate;
  font: 0.87em ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
/* With ligatures, a long run of signs takes seconds to wrap. */
body, code { font-variant-ligatures: none; }
pre { padding: 0.8rem 1rem; border-radius: 8px; background: var(--panel); font: inherit; }
pre code { display: block; padding: 0; background: none; font-size: clamp(0.75rem, 3vw, 0.85rem); line-height: 1.45; }
@media screen { .drawing { overflow-x: auto; } .drawing code { white-space: pre; } }
${tokenRules.join('\n')}
.table { overflow-x: auto; }
table { min-width: 100%; border-collapse: collapse; font-size: 0.92rem; line-height: 1.45; }
th, td { max-width: 32rem; padding: 0.45rem 0.7rem; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
th { background: var(--panel); font-weight: 650; }
.center { text-align: center; } .right { text-align: right; }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--line); }
@media print {
  @page { margin: 2cm; @bottom-right { content: counter(page); font: 8pt system-ui, sans-serif; } }
  html { font-size: 10.5pt; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  body { max-width: none; padding: 0; }
  nav { display: none; }
  .table { overflow: visible; }
  th, td { overflow-wrap: anywhere; }
  tr { break-inside: avoid; }
}
`;
