<!-- @component An SVG filter that lights a shape's upper edges, shades its lower ones and wears it. -->
<script lang="ts">
  /** `depth` is 1 for a drawing 512 wide. */
  const { id, depth = 1 }: { id: string; depth?: number } = $props();
</script>

<filter {id} color-interpolation-filters="sRGB">
  <feGaussianBlur in="SourceAlpha" stdDeviation={7 * depth} result="soft" />
  <feOffset in="soft" dx={-9 * depth} dy={-13 * depth} result="raised" />
  <feFlood flood-color="var(--tint-shade)" flood-opacity="0.95" />
  <feComposite in2="raised" operator="out" result="shade" />
  <feOffset in="SourceAlpha" dx={3 * depth} dy={5 * depth} result="lowered" />
  <feFlood flood-color="var(--tint-lit)" flood-opacity="0.85" />
  <feComposite in2="lowered" operator="out" result="rim" />
  <feTurbulence type="fractalNoise" baseFrequency={0.035 / depth} numOctaves="3" />
  <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0.4 0 0 0 -0.18" result="wear" />
  <feMerge>
    <feMergeNode in="SourceGraphic" />
    <feMergeNode in="wear" />
    <feMergeNode in="shade" />
    <feMergeNode in="rim" />
  </feMerge>
  <feComposite in2="SourceAlpha" operator="in" />
</filter>
