/** Everything that the title screen does not need. Only `late.svelte.ts` may import it. */
import contentIcons from 'virtual:game-icons/late';
import { completeIcons } from '../art/icon-paths.svelte';

export { default as Reveal } from '../cutscenes/Reveal.svelte';
export { default as DailyDialog } from '../screens/title/DailyDialog.svelte';
export { default as Ending } from '../screens/endings/Ending.svelte';
export { default as LostRelics } from '../screens/endings/LostRelics.svelte';
export { default as Guide } from '../guide/Guide.svelte';
export { default as Library } from '../screens/library/Library.svelte';
export { default as PackDrop } from '../packs/PackDrop.svelte';
export { default as Panels } from '../reference/Panels.svelte';
export { default as Viewer } from '../screens/replay/Viewer.svelte';
export { default as RunScreen } from '../screens/run/RunScreen.svelte';
export { default as NewRun } from '../screens/title/NewRun.svelte';
export { default as CueLayer } from '../stage/CueLayer.svelte';
export { default as TooltipLayer } from '../ui/TooltipLayer.svelte';

completeIcons(contentIcons);
