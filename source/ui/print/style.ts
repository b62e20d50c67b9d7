import {Markup} from './markup.ts';

/** A sheet is at most 180 by 245 mm, which both A4 and Letter hold. There is only black, and no background to print. */
export const STYLE = new Markup(`
@page { margin: 14mm }
* { box-sizing: border-box; margin: 0 }
body { font: 11pt/1.35 system-ui, "Segoe UI", Roboto, "Noto Sans", "DejaVu Sans", sans-serif; color: #000; background: #fff }
section { max-width: 180mm; margin: 0 auto; overflow-wrap: anywhere }
section + section { break-before: page }
h1 { font-size: 20pt; line-height: 1.15 }
h1.long { font-size: 13pt }
h2 { font-size: 12pt; margin: 4mm 0 1mm; break-after: avoid }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; margin-bottom: 3mm }
header span { white-space: nowrap }
.sheet { display: flex; flex-direction: column; height: 245mm }
.fields { display: flex; gap: 6mm; margin: 3mm 0 4mm }
.fields span { flex: 1; border-bottom: 0.3mm solid }
.fields span:first-child { flex: 3 }
table { border-collapse: separate; border-spacing: calc(var(--die) / 12); margin: 5mm auto 3mm; border: 0.8mm solid; border-radius: 4mm }
td { width: var(--die); height: var(--die); padding: 0; border: 0.4mm solid; border-radius: 15%; text-align: center; white-space: nowrap;
  font-size: calc(var(--die) * 0.56); font-weight: 700; line-height: 1 }
td.pair { font-size: calc(var(--die) * 0.42) }
td.blank { border-style: dashed }
td sub { font-size: calc(var(--die) * 0.18); font-weight: 400 }
.lines { flex: 1; display: grid; grid-template-columns: repeat(3, 1fr); grid-auto-rows: 1fr; column-gap: 8mm }
.lines div { border-bottom: 0.2mm solid }
.key table { float: right; margin: 0 0 3mm 6mm; border-radius: 2mm }
.planted { font-size: 13pt; font-weight: 700 }
.small { font-size: 8.5pt }
.code { font-family: monospace }
@media screen { section { margin: 10mm auto; padding-bottom: 10mm; border-bottom: 0.2mm dashed } }
`);
