<!-- @component A difficulty level as an icon, whose tooltip lists its rules; one em square. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import type { Card } from '../generated/protocol';
  import { marked, t } from '../text/messages';
  import ItemIcon from '../ui/ItemIcon.svelte';
  import WithTooltip from '../ui/WithTooltip.svelte';

  /** The rule of each level, up to this one. */
  const { rules }: { rules: Card[] } = $props();

  const title = $derived(t('career-difficulty-level', { level: rules.length }));
  const text = $derived(
    rules.map((rule) => marked('labelled', { label: rule.name, value: rule.text })).join('\n'),
  );
</script>

<WithTooltip tip={{ title, text }} label={title}>
  <ItemIcon icon={icons.difficulty} tint="blood" shape="consumable" badge={String(rules.length)} />
</WithTooltip>
