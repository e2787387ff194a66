/** The one dialog of packs, which the settings and a dropped file both open. */
export const packsDialog = $state({ isOpen: false, faults: [] as string[] });
