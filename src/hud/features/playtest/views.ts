// The playtest's panels, which are fetched together when it is first asked for.
export { PlaytestPanel } from './playtest-panel.tsx';
export { ReplayBar } from './replay-bar.tsx';
