import { Preset, Rules } from "galloper";

/** The preset of their system that rules differ least from, and the settings in which they do. */
export function nearestPreset(rules: Rules): { preset: Preset; changed: [string, string][] } {
  return Object.values(Preset)
    .map((preset) => ({ preset, usual: new Rules(preset) }))
    .filter(({ usual }) => usual.get("system") === rules.get("system"))
    .map(({ preset, usual }) => ({
      preset,
      changed: [...rules].filter(([key, value]) => usual.get(key) !== value),
    }))
    .reduce((best, each) => (each.changed.length < best.changed.length ? each : best));
}
