export const STYLE = `
.totals { display: flex; flex-wrap: wrap; gap: 1rem 4rem; align-items: start }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)) }
.cards button { display: block; width: 100%; padding: 0; border: 0; background: none; font: inherit; text-align: left; cursor: zoom-in; overflow-wrap: anywhere }
.cards svg, video { display: block; width: 100%; aspect-ratio: 4 / 3; background: #e3e5e8 }
.cards small { display: block; color: #555 }
.listing { overflow-x: auto } .listing table { width: 100% } .listing td:not(:first-child) { white-space: nowrap }
th button, td button { padding: 0; border: 0; background: none; font: inherit; text-align: left; cursor: pointer }
td button, a { color: #1f5fbf }
[aria-sort=descending] button::after { content: ' ▾' } [aria-sort=ascending] button::after { content: ' ▴' }
dialog { width: 92vw; height: 88vh; max-width: none; padding: 0; border: 0 }
dialog[open] { display: flex; flex-direction: column } dialog::backdrop { background: #000a }
dialog header { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.5rem; padding: 0.5rem 1rem }
dialog svg { flex: 1; min-height: 0; background: #222; cursor: grab; touch-action: none }
svg rect { fill: none; stroke: #ffe119; stroke-width: 2; vector-effect: non-scaling-stroke }
`;
