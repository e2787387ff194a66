<!-- @component What an echo fights with. -->
<script lang="ts">
  import type { EchoView } from '../generated/protocol';
  import BuildIcons from '../items/BuildIcons.svelte';
  import { useSession } from '../session/session.svelte';
  import { termTip } from '../ui/codex-lookup';
  import FactList from '../ui/FactList.svelte';
  import { exact, percent } from '../text/format';
  import Warnings from './Warnings.svelte';

  const { echo }: { echo: EchoView } = $props();
  const session = useSession();

  const interference = $derived(
    echo.interference.map(([kind]) => termTip(session.codex, kind).title).join(', '),
  );
</script>

<p><b>{echo.recap}</b></p>
{#if echo.story}<p class="flavour">{echo.story}</p>{/if}
<Warnings warnings={echo.warnings} />
<BuildIcons
  relics={echo.relic_cards}
  sleeping={echo.sleeping_relics}
  keystones={echo.keystone_cards}
  knack={echo.form}
/>
{#if echo.sleep_note}<p class="flavour">{echo.sleep_note}</p>{/if}
<FactList
  facts={[
    [
      'HP',
      echo.crown === null
        ? exact(echo.max_hp)
        : `${exact(echo.max_hp)}, at most ${exact(echo.crown)} a turn`,
    ],
    ['Skill Points', exact(echo.skill_points)],
    ['Elemental chance', percent(echo.elemental_chance)],
    ['Interference', interference],
  ]}
/>
