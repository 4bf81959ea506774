/* The public face of an ice. */
#include "checks.h"

typedef struct {
  const char *preset, *knob;
  double value;
} PresetKnob;

/* The build writes these from scripts/hogline/ices, where the presets are kept. */
static const PresetKnob PRESET_KNOBS[] = {
#include "presets.inc"
};

static void set_knob(HoglineKnobs *knobs, const PresetKnob *given) {
  if (strcmp(given->knob, "sweepUnit") == 0) knobs->sweep_unit = (HoglineUnit)given->value;
  for (int i = 0; i < HL_KNOB_COUNT; i++)
    if (strcmp(given->knob, HL_KNOB_RANGES[i].name) == 0) *hl_knob_in(knobs, i) = given->value;
}

HoglineStatus hogline_preset(const char *name, HoglineKnobs *knobs) {
  HoglineStatus status = {0};
  if (!hl_check_given(&status, hl_named("name"), name) ||
      !hl_check_given(&status, hl_named("knobs"), knobs))
    return status;
  bool found = false;
  for (size_t i = 0; i < sizeof PRESET_KNOBS / sizeof *PRESET_KNOBS; i++) {
    if (strcmp(PRESET_KNOBS[i].preset, name) != 0) continue;
    if (!found) *knobs = hl_usual_knobs();
    set_knob(knobs, &PRESET_KNOBS[i]);
    found = true;
  }
  if (!found)
    hl_refuse(&status, hl_named("name"), "must be one of %s, got \"%.40s\"", HL_PRESET_NAMES, name);
  return status;
}

static bool check_knobs(HoglineStatus *status, const HoglineKnobs *knobs) {
  if (!hl_check_given(status, hl_named("knobs"), knobs)) return false;
  for (const HlKnobRange *range = HL_KNOB_RANGES; range < HL_KNOB_RANGES + HL_KNOB_COUNT; range++) {
    double value = *(const double *)((const char *)knobs + range->offset);
    if (!hl_check_number(status, (HlName){"knobs.", -1, range->field}, value,
                         (HlRange){range->min, range->max}))
      return false;
  }
  if (!hl_check_whole(status, hl_named("knobs.sweep_unit"), (int)knobs->sweep_unit, HOGLINE_SECONDS,
                      HOGLINE_METRES))
    return false;
  double slowing = hl_least_slowing(knobs);
  return slowing >= HL_LEAST_SLOWING ||
         hl_refuse(status, hl_named("ice.friction"),
                   "is too low: a stone must slow by at least %g m/s^2 at every speed, and on this "
                   "ice it slows by %g",
                   HL_LEAST_SLOWING, floor(slowing * 1e5) / 1e5);
}

static bool check_reach(HoglineStatus *status, const HoglineIce *ice) {
  double reach = hl_run_out(ice, HL_TOP_SPEED), needed = HL_LEAST_REACH * ice->knobs.length;
  return reach >= needed || hl_refuse(status, hl_named("ice.friction"),
                                      "is too high: the hardest throw must run %g lengths (%g m), "
                                      "and on this ice it runs %g m",
                                      HL_LEAST_REACH, needed, floor(reach * 100) / 100);
}

HoglineStatus hogline_create_ice(const HoglineKnobs *knobs, const HoglineAllocator *allocator,
                                 HoglineIce **ice) {
  HoglineStatus status = {0};
  if (!check_knobs(&status, knobs) || !hl_check_given(&status, hl_named("ice"), ice)) return status;
  HoglineIce *made = hl_allocate(&status, allocator, hl_ice_size(knobs));
  if (!made) return status;
  hl_ice_build(made, knobs);
  if (check_reach(&status, made))
    *ice = made;
  else if (!allocator)
    hogline_free(made);
  return status;
}
